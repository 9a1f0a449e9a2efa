"""One sweep of the beam: the most promising boards at each level of work left, down to the win.

A board of the guide always takes the guide's next step as well. So the beam cannot die out, and
a cheaper way to such a board shortens the whole line.
"""

from typing import NamedTuple

import numpy as np

from paydirt.compiled.bits import Words, scramble
from paydirt.compiled.decorators import inline, kernel, subroutine
from paydirt.solver.shorten.board import (
    BOARD_WORDS,
    HOME,
    MOVES,
    STEP_BITS,
    Setup,
    buried_cards,
    copy_board,
    fingerprint,
    play_step,
    untouched_cards,
    work_left,
)
from paydirt.solver.shorten.estimate import MOVE, fewest_moves, likely_extra
from paydirt.solver.shorten.guide import LEVELS, Guide, distance, step_on
from paydirt.solver.shorten.heap import pop, push
from paydirt.solver.shorten.steps import MAX_STEPS, list_steps

# A candidate is a word: its score, then its parent's node, then the step from there.
_STEP_MASK = (1 << STEP_BITS) - 1
_SCORE_SHIFT = 40
_PARENT_AND_STEP = (1 << _SCORE_SHIFT) - 1
_GUIDED = -1 << 20  # the score of the guide's own step, which is taken before all others

# A node is a board, then the parent and step that it came from.
_ORIGIN = BOARD_WORDS
# A row of the table: a fingerprint, the fewest moves to that board, and its turn in the guide.
_FINGERPRINT, _FEWEST, _TURN = range(3)
_NO_TURN = -1
_NOT_REACHED = 1 << 62
# The counters.
_NODES, _WINNER = range(2)

_HEAPS = 16  # a step lowers the work left by less than this, so levels take turns with them
_CANDIDATES_PER_NODE = 16
_VISITS_PER_GUIDE_BOARD = 8
_CROWDS = 512


class Style(NamedTuple):
    width: int  # boards kept at each level
    crowd: int  # of which at most this many have the same buried cards
    loyalty: int  # the score of each card that differs from the guide, in parts of a move


class Beam(NamedTuple):
    style: Style
    nodes: Words
    table: Words
    heaps: Words
    crowds: Words
    steps: Words
    child: Words
    counters: Words


def new_beam(guide: Guide, style: Style) -> Beam:
    capacity = LEVELS * style.width + _VISITS_PER_GUIDE_BOARD * len(guide.boards)
    heaps = np.empty((_HEAPS, 1 + _CANDIDATES_PER_NODE * style.width), np.int64)
    heaps[:, 0] = 0
    return Beam(
        style,
        np.empty((capacity, _ORIGIN + 1), np.int64),
        np.zeros((1 << (capacity + len(guide.boards)).bit_length(), 3), np.int64),
        heaps,
        np.empty(_CROWDS, np.int64),
        np.empty(MAX_STEPS, np.int64),
        np.empty(BOARD_WORDS, np.int64),
        np.zeros(2, np.int64),
    )


def best_steps(beam: Beam) -> Words:
    """The steps to the win, after a whole sweep. There are none if the nodes ran out."""
    steps = []
    node = int(beam.counters[_WINNER])
    while node:
        node, step = divmod(int(beam.nodes[node, _ORIGIN]), 1 << STEP_BITS)
        steps.append(step)
    return np.array(steps[::-1], np.int64)


@kernel
def sweep(setup: Setup, guide: Guide, beam: Beam, highest: int, lowest: int) -> None:
    """Search these levels. The first call starts at the guide's first."""
    if not beam.counters[_NODES]:
        for turn in range(len(guide.steps)):
            beam.table[_row(beam.table, guide.boards[turn]), _TURN] = turn
        copy_board(guide.boards[0], beam.nodes[0])
        _keep(setup, guide, beam, highest)
    for level in range(highest, lowest - 1, -1):
        _search_level(setup, guide, beam, level)


@inline
def _search_level(setup: Setup, guide: Guide, beam: Beam, level: int) -> None:
    heap = beam.heaps[level % _HEAPS]
    for crowd in range(_CROWDS):
        beam.crowds[crowd] = 0
    room = beam.style.width
    while heap[0] and beam.counters[_NODES] < len(beam.nodes):
        candidate = pop(heap)
        is_guided = candidate >> _SCORE_SHIFT == _GUIDED
        if not room and not is_guided:
            break
        node = beam.nodes[beam.counters[_NODES]]
        node[_ORIGIN] = candidate & _PARENT_AND_STEP
        copy_board(beam.nodes[node[_ORIGIN] >> STEP_BITS], node)
        play_step(setup, node, candidate & _STEP_MASK)
        # Boards that have dug out the same cards tend to get stuck together.
        crowd = scramble(buried_cards(setup, node)) % _CROWDS
        has_room = is_guided or beam.crowds[crowd] < beam.style.crowd
        if has_room and _keep(setup, guide, beam, level) and not is_guided:
            beam.crowds[crowd] += 1
            room -= 1
    heap[0] = 0


@subroutine
def _keep(setup: Setup, guide: Guide, beam: Beam, level: int) -> bool:
    """Keep the newest node and queue its children, unless its board was reached as cheaply."""
    node = beam.counters[_NODES]
    board = beam.nodes[node]
    row = beam.table[_row(beam.table, board)]
    if row[_FEWEST] <= board[MOVES]:
        return False
    row[_FEWEST] = board[MOVES]
    beam.counters[_NODES] += 1
    if not level:
        winner = beam.counters[_WINNER]
        if not winner or board[MOVES] < beam.nodes[winner, MOVES]:
            beam.counters[_WINNER] = node
        return True
    count = list_steps(setup, board, beam.steps)
    is_on_guide = row[_TURN] != _NO_TURN
    if is_on_guide:
        beam.steps[count] = step_on(guide, row[_TURN], board)
    for index in range(count + is_on_guide):
        _queue(setup, guide, beam, level, node << STEP_BITS | beam.steps[index], index == count)
    return True


@inline
def _queue(
    setup: Setup, guide: Guide, beam: Beam, level: int, origin: int, is_guided: bool
) -> None:
    child = beam.child
    copy_board(beam.nodes[origin >> STEP_BITS], child)
    play_step(setup, child, origin & _STEP_MASK)
    length = child[MOVES] + fewest_moves(setup, child)
    if length >= guide.boards[-1, MOVES] and not is_guided:
        return
    untouched = untouched_cards(setup, child)
    # A take-back stays on its parent's level, since those above are finished.
    level = min(level, work_left(setup, untouched, child[HOME]))
    score = MOVE * length + likely_extra(setup, child)
    score += beam.style.loyalty * distance(guide, level, untouched, child[HOME])
    push(beam.heaps[level % _HEAPS], (_GUIDED if is_guided else score) << _SCORE_SHIFT | origin)


@inline
def _row(table: Words, board: Words) -> int:
    """The table's row for a board, new if need be."""
    mark = fingerprint(board)
    row = mark >> 1 & (len(table) - 1)
    while table[row, _FINGERPRINT] != mark:
        if table[row, _FINGERPRINT]:
            row = (row + 1) & (len(table) - 1)
        else:
            table[row, _FINGERPRINT] = mark
            table[row, _FEWEST], table[row, _TURN] = _NOT_REACHED, _NO_TURN
    return row
