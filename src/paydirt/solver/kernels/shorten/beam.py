"""One sweep of the beam: the most promising boards at each level of work left, down to the win.

A board of the guide always takes the guide's next step as well, so the beam cannot die out, and
a cheaper way to such a board shortens the whole line.
"""

from typing import NamedTuple

import numpy as np

from paydirt.solver.kernels.bits import Words
from paydirt.solver.kernels.compiler import inline, kernel, subroutine
from paydirt.solver.kernels.shorten.board import (
    BOARD_WORDS,
    HOME,
    MOVES,
    PLACE_BITS,
    STEP_BITS,
    Game,
    copy_board,
    fingerprint,
    make_step,
    place_of,
    play_step,
    untouched_cards,
    work_left,
)
from paydirt.solver.kernels.shorten.estimate import MOVE, estimate
from paydirt.solver.kernels.shorten.guide import LEVELS, Guide, distance
from paydirt.solver.kernels.shorten.heap import pop, push
from paydirt.solver.kernels.shorten.steps import MAX_STEPS, list_steps

# A candidate is a word: its score, then its parent's node, then the step from there.
_NODE_BITS = 24
_SCORE_SHIFT = _NODE_BITS + STEP_BITS
_FIRST = -1 << 20  # the guide's score

# A node is a board, then the candidate that it came from.
_ORIGIN = BOARD_WORDS
# A slot of the table: a fingerprint, the fewest moves to that board, and its turn in the guide.
_PRINT, _FEWEST, _TURN = range(3)
_NO_TURN = -1
# The counters.
_NODES, _WINNER = range(2)

# A step lowers the work left by less than this, so heaps can be used again in turn.
_HEAPS = 16
_CANDIDATES_PER_NODE = 16


class Beam(NamedTuple):
    width: int
    loyalty: int  # what each card of difference from the guide adds to a score
    weights: Words
    nodes: Words
    table: Words
    heaps: Words
    steps: Words
    child: Words
    counters: Words


def new_beam(guide: Guide, width: int, loyalty: int, weights: Words) -> Beam:
    capacity = LEVELS * width + 8 * len(guide.boards)
    heaps = np.empty((_HEAPS, _CANDIDATES_PER_NODE * width + 2), np.int64)
    heaps[:, 0] = 0
    return Beam(
        width,
        loyalty,
        weights,
        np.empty((capacity, _ORIGIN + 1), np.int64),
        np.zeros((1 << (capacity + len(guide.boards)).bit_length(), 3), np.int64),
        heaps,
        np.empty(MAX_STEPS, np.int64),
        np.empty(BOARD_WORDS, np.int64),
        np.zeros(2, np.int64),
    )


@kernel
def sweep(game: Game, guide: Guide, beam: Beam, first_level: int, last_level: int) -> None:
    """Search these levels. The first call starts from the top."""
    if not beam.counters[_NODES]:
        _start(game, guide, beam)
    for level in range(first_level, last_level - 1, -1):
        heap = beam.heaps[level % _HEAPS]
        room = beam.width if level <= _level(game, guide.boards[0]) else 0
        if not room:
            continue
        while heap[0] and beam.counters[_NODES] < len(beam.nodes):
            candidate = pop(heap)
            if candidate >> _SCORE_SHIFT != _FIRST and room <= 0:
                break
            room -= (
                _admit(game, guide, beam, candidate, level) and candidate >> _SCORE_SHIFT != _FIRST
            )
        heap[0] = 0


@inline
def _level(game: Game, board: Words) -> int:
    return work_left(untouched_cards(game, board), board[HOME])


@inline
def _start(game: Game, guide: Guide, beam: Beam) -> None:
    for turn in range(len(guide.steps)):
        beam.table[_slot(beam.table, guide.boards[turn]), _TURN] = turn
    copy_board(guide.boards[0], beam.nodes[0])
    _keep(game, guide, beam, _level(game, guide.boards[0]))


@inline
def _admit(game: Game, guide: Guide, beam: Beam, candidate: int, level: int) -> bool:
    node = beam.nodes[beam.counters[_NODES]]
    copy_board(beam.nodes[_parent(candidate)], node)
    play_step(game, node, candidate & (1 << STEP_BITS) - 1)
    node[_ORIGIN] = candidate
    return _keep(game, guide, beam, level)


@subroutine
def _keep(game: Game, guide: Guide, beam: Beam, level: int) -> bool:
    """Keep the newest node and queue its children, unless its board was reached as cheaply."""
    node = beam.counters[_NODES]
    board = beam.nodes[node]
    slot = beam.table[_slot(beam.table, board)]
    if slot[_FEWEST] <= board[MOVES]:
        return False
    slot[_FEWEST] = board[MOVES]
    beam.counters[_NODES] += 1
    if not level:
        beam.counters[_WINNER] = node
        return True
    count = list_steps(game, board, beam.steps)
    if slot[_TURN] != _NO_TURN:
        beam.steps[count] = _guide_step(game, guide, slot[_TURN], board)
    for index in range(count + (slot[_TURN] != _NO_TURN)):
        step, child = beam.steps[index], beam.child
        copy_board(board, child)
        play_step(game, child, step)
        untouched = untouched_cards(game, child)
        # A take-back stays on its parent's level, since those above are finished.
        child_level = min(level, work_left(untouched, child[HOME]))
        score = MOVE * child[MOVES] + estimate(game, child, beam.weights)
        score += beam.loyalty * distance(guide, child_level, untouched, child[HOME])
        if index == count:
            score = _FIRST
        push(beam.heaps[child_level % _HEAPS], score << _SCORE_SHIFT | node << STEP_BITS | step)
    return True


@inline
def _guide_step(game: Game, guide: Guide, turn: int, board: Words) -> int:
    """The guide's step, on a board that may have the same piles in another order."""
    step: int = guide.steps[turn]
    if place_of(step) == HOME:
        return step
    pile = 0
    while board[pile] != guide.boards[turn, place_of(step)]:
        pile += 1
    return make_step(step >> PLACE_BITS, pile)


@inline
def _slot(table: Words, board: Words) -> int:
    """The table's row for a board, new if need be."""
    mark = fingerprint(board)
    index = mark >> 1 & len(table) - 1
    while table[index, _PRINT] and table[index, _PRINT] != mark:
        index = index + 1 & len(table) - 1
    slot = table[index]
    if not slot[_PRINT]:
        slot[_PRINT], slot[_FEWEST], slot[_TURN] = mark, 1 << 62, _NO_TURN
    return index


@inline
def _parent(candidate: int) -> int:
    return candidate >> STEP_BITS & (1 << _NODE_BITS) - 1


def best_steps(beam: Beam) -> Words:
    """The steps to the win, after a whole sweep. There are none if the nodes ran out."""
    steps = []
    node = int(beam.counters[_WINNER])
    while node:
        origin = int(beam.nodes[node, _ORIGIN])
        steps.append(origin & (1 << STEP_BITS) - 1)
        node = origin >> STEP_BITS & (1 << _NODE_BITS) - 1
    return np.array(steps[::-1], np.int64)
