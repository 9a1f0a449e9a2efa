"""The best line so far, laid out so that the beam can follow it and rejoin it."""

from typing import NamedTuple

import numpy as np

from paydirt.compiled.bits import Words, count_bits, lowest_bit
from paydirt.compiled.card_sets import PACK_SIZE, next_home
from paydirt.compiled.decorators import inline, kernel
from paydirt.solver.shorten import MAX_PILES
from paydirt.solver.shorten.board import (
    BOARD_WORDS,
    HOME,
    PLACE_BITS,
    STOCK,
    WASTE,
    Setup,
    card_of,
    copy_board,
    make_step,
    place_of,
    play_step,
    taps_to,
    untouched_cards,
    work_left,
)
from paydirt.solver.shorten.steps import nearest_safe_card, safe_cards

LEVELS = 2 * PACK_SIZE + 1  # of work left


class Guide(NamedTuple):
    steps: Words
    boards: Words  # before each step, and after the last
    marks: Words  # for each level from 0 to its first, the untouched and the home cards there


def follow(setup: Setup, start: Words, steps: Words) -> Guide:
    """Replay a line to its goal with no needless draw, and with each safe card sent home at once.

    That never adds a move: a safe card's own later moves are dropped, and so are those onto it.
    """
    room = len(steps) + PACK_SIZE
    boards = np.empty((room + 1, BOARD_WORDS), np.int64)
    boards[0] = start
    guide = Guide(np.empty(room, np.int64), boards, np.empty((LEVELS, 2), np.int64))
    length, first_level = _replay(setup, steps, guide)
    return Guide(guide.steps[:length], boards[: length + 1], guide.marks[: first_level + 1])


@kernel
def _replay(setup: Setup, steps: Words, guide: Guide) -> tuple[int, int]:
    length = index = 0
    board = guide.boards[0]
    first_level = unmarked = work_left(setup, untouched_cards(setup, board), board[HOME])
    while True:
        untouched = untouched_cards(setup, board)
        while unmarked >= work_left(setup, untouched, board[HOME]):
            guide.marks[unmarked, 0], guide.marks[unmarked, 1] = untouched, board[HOME]
            unmarked -= 1
        if unmarked < 0:
            return length, first_level
        guide.steps[length], index = _next_step(setup, board, steps, index)
        copy_board(board, guide.boards[length + 1])
        board = guide.boards[length + 1]
        play_step(setup, board, guide.steps[length])
        length += 1


@inline
def _next_step(setup: Setup, board: Words, steps: Words, index: int) -> tuple[int, int]:
    """The step to take, and where the line goes on after it."""
    safe = safe_cards(setup, board[HOME])
    while card_of(steps[index]) & board[HOME] & safe:
        index += 1
    card = card_of(steps[index])
    taps = taps_to(setup, board, card)[0] if card & (board[STOCK] | board[WASTE]) else 0
    safe_card, safe_taps = nearest_safe_card(setup, board)
    if safe_taps <= taps:
        return make_step(lowest_bit(safe_card), HOME), index
    if card & next_home(board[HOME]) & safe:
        return make_step(lowest_bit(card), HOME), index + 1
    return steps[index], index + 1


@inline
def step_on(guide: Guide, turn: int, board: Words) -> int:
    """The guide's step at this turn, for a board with the same piles in any order."""
    step: int = guide.steps[turn]
    if place_of(step) != HOME:
        for pile in range(MAX_PILES):
            if board[pile] == guide.boards[turn, place_of(step)]:
                return make_step(step >> PLACE_BITS, pile)
    return step


@inline
def distance(guide: Guide, level: int, untouched: int, home: int) -> int:
    """By how many cards a board differs from the guide's, with as much work left."""
    return count_bits(untouched ^ guide.marks[level, 0]) + count_bits(home ^ guide.marks[level, 1])
