"""What a sweep remembers: the boards that it has kept, and those that wait for their turn."""

from typing import NamedTuple

import numpy as np

from paydirt.compiled.bits import Words, unsigned
from paydirt.compiled.decorators import inline
from paydirt.solver.shorten.board import BOARD_WORDS, STEP_BITS
from paydirt.solver.shorten.guide import LEVELS, Guide
from paydirt.solver.shorten.steps import ALL_STEPS, MAX_STEPS

ORIGIN = BOARD_WORDS  # a node is a board, then its origin: its parent's node and the step
MOST_MOVES = (1 << 16) - 1
# Columns of `Beam.turns`: a fingerprint, its turn in the guide, and the fewest moves to it.
FINGERPRINT, TURN, FEWEST = range(3)
# The counters. The winner is an origin.
NODES, WINNER, TO_BEAT = range(3)
CROWDS = 256
BYTES_PER_WIDTH = 20_000  # of a wide sweep, at most

_CANDIDATES_PER_NODE = 6
_VISITS_PER_GUIDE_BOARD = 8


class Style(NamedTuple):
    width: int  # boards kept at each level; half as many, once half the work is done
    crowd: int  # of which at most this many have the same buried cards, or the same spare ones
    loyalty: int = 0  # the score of each card that differs from the guide, in parts of a move
    caution: int = 0  # the score of each of `Outlook.risks`
    spares: int = ALL_STEPS  # as in `list_steps`


class Beam(NamedTuple):
    nodes: Words
    seen: Words  # fingerprints, with the fewest moves to each board as their low bits
    turns: Words
    heaps: Words  # of candidates, by level
    crowds: Words
    steps: Words
    counters: Words


def new_beam(guide: Guide, style: Style) -> Beam:
    capacity = LEVELS * style.width + _VISITS_PER_GUIDE_BOARD * len(guide.boards)
    heaps = np.empty((LEVELS, _CANDIDATES_PER_NODE * (style.width + 2)), np.int64)
    heaps[:, 0] = 0
    return Beam(
        np.empty((capacity + 1, ORIGIN + 1), np.int64),
        np.zeros(64 << style.width.bit_length(), np.int64),
        np.zeros((4 << len(guide.boards).bit_length(), 3), np.int64),
        heaps,
        np.empty(2 * CROWDS, np.int64),
        np.empty(MAX_STEPS, np.int64),
        np.array([0, 0, guide.length], np.int64),
    )


def best_steps(beam: Beam) -> Words:
    """The steps of a line that beats the guide, without those that are forced; or else none."""
    steps = []
    origin = beam.counters.item(WINNER)
    while origin:
        node, step = divmod(origin, 1 << STEP_BITS)
        steps.append(step)
        origin = beam.nodes.item(node, ORIGIN)
    return np.array(steps[::-1], np.int64)


@inline
def is_news(seen: Words, mark: int, moves: int) -> bool:
    """Note a fingerprint, unless it was reached in as few moves. Another may take its slot."""
    slot = unsigned(mark & len(seen) - 1)
    if seen[slot] ^ mark & ~MOST_MOVES <= moves:
        return False
    seen[slot] = mark & ~MOST_MOVES | moves
    return True


@inline
def row_in(turns: Words, mark: int) -> int:
    """A board's row among the guide's, or else an empty one."""
    row = mark & len(turns) - 1
    while turns[unsigned(row), FINGERPRINT] and turns[unsigned(row), FINGERPRINT] != mark | 1:
        row = row + 1 & len(turns) - 1
    return unsigned(row)
