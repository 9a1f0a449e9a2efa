"""The best line so far, laid out so that the beam can follow it and rejoin it."""

from typing import NamedTuple

import numpy as np

from paydirt.solver.kernels.bits import Words, count_bits, lowest_bit
from paydirt.solver.kernels.compiler import inline, kernel
from paydirt.solver.kernels.runs import PACK_SIZE, next_home
from paydirt.solver.kernels.shorten.board import (
    BOARD_WORDS,
    HOME,
    PLACE_BITS,
    STOCK,
    WASTE,
    Game,
    card_of,
    copy_board,
    make_step,
    play_step,
    reach,
    untouched_cards,
    work_left,
)
from paydirt.solver.kernels.shorten.steps import safe_card, safe_cards

LEVELS = 2 * PACK_SIZE + 1  # of work left


class Guide(NamedTuple):
    steps: Words
    boards: Words  # before each step, and after the last
    marks: Words  # for each level of work left, the untouched and the home cards on reaching it


def follow(game: Game, start: Words, steps: Words) -> Guide:
    """Replay a winning line with no spare draw, and with each safe card sent home at once."""
    room = len(steps) + PACK_SIZE
    guide = Guide(
        np.empty(room, np.int64),
        np.empty((room + 1, BOARD_WORDS), np.int64),
        np.empty((LEVELS, 2), np.int64),
    )
    guide.boards[0] = start
    length = _replay(game, steps, guide)
    return Guide(guide.steps[:length], guide.boards[: length + 1], guide.marks)


@kernel
def _replay(game: Game, steps: Words, guide: Guide) -> int:
    length = index = 0
    level = LEVELS
    while True:
        board = guide.boards[length]
        untouched = untouched_cards(game, board)
        while level > work_left(untouched, board[HOME]):
            level -= 1
            guide.marks[level, 0], guide.marks[level, 1] = untouched, board[HOME]
        if not level:
            return length
        safe = safe_cards(game, board[HOME])
        while card_of(steps[index]) & board[HOME] & safe:
            index += 1
        step = steps[index]
        if card_of(step) & next_home(board[HOME]) & safe:
            step = make_step(step >> PLACE_BITS, HOME)
        card, taps = safe_card(game, board)
        if taps <= _taps_for(game, board, card_of(step)):
            step = make_step(lowest_bit(card), HOME)
        else:
            index += 1
        guide.steps[length] = step
        length += 1
        copy_board(board, guide.boards[length])
        play_step(game, guide.boards[length], step)


@inline
def _taps_for(game: Game, board: Words, card: int) -> int:
    return reach(game, board, card)[0] if card & (board[STOCK] | board[WASTE]) else 0


@inline
def distance(guide: Guide, level: int, untouched: int, home: int) -> int:
    """By how many cards a board differs from the guide's, with as much work left."""
    return count_bits(untouched ^ guide.marks[level, 0]) + count_bits(home ^ guide.marks[level, 1])
