"""A Flower Garden position as eight words, and as a whole key of three."""

import numpy as np

from paydirt.rules import Position
from paydirt.rules.rule_sets import FLOWER_GARDEN
from paydirt.solver.kernels.bits import Words
from paydirt.solver.kernels.compiler import inline
from paydirt.solver.kernels.runs import (
    ALL_CARDS,
    BURIED,
    PACK_SIZE,
    card_set,
    encode_piles,
    home_set,
    row_of,
    run_of,
)

# A board is its piles, then two sets of cards.
PILES = len(FLOWER_GARDEN.piles)
BOUQUET = PILES
HOME = PILES + 1
BOARD_WORDS = PILES + 2

KEY_WORDS = 3
_ROW_BITS = 6


def encode(position: Position) -> tuple[Words, Words]:
    """A position's board and layout."""
    piles, layout = encode_piles(position)
    return np.array([*piles, card_set(position.reserve), home_set(position)], np.int64), layout


@inline
def copy_board(source: Words, board: Words) -> None:
    for word in range(BOARD_WORDS):
        board[word] = source[word]


@inline
def sort_piles(board: Words) -> None:
    """Rule "pile order": piles have no rules of their own, so their order does not matter."""
    for start in range(1, PILES):
        pile, slot = board[start], start
        while slot and board[slot - 1] < pile:
            board[slot] = board[slot - 1]
            slot -= 1
        board[slot] = pile


@inline
def key_word(board: Words, plane: int) -> int:
    """One bit of each card's place (1 to 6 a run, 7 the bouquet), and two piles' layout rows."""
    word = 0
    for place in range(BOUQUET + 1):
        if (place + 1) >> plane & 1:
            word |= run_of(board[place])
    rows = row_of(board[2 * plane]) << _ROW_BITS | row_of(board[2 * plane + 1])
    return word | rows << PACK_SIZE


@inline
def unpack(key: Words, layout: Words, board: Words) -> None:
    home = ALL_CARDS
    for place in range(BOUQUET + 1):
        cards = ALL_CARDS
        for plane in range(KEY_WORDS):
            cards &= key[plane] if (place + 1) >> plane & 1 else ~key[plane]
        board[place] = cards
        home &= ~cards
    for pile in range(PILES):
        shift = PACK_SIZE if pile & 1 else PACK_SIZE + _ROW_BITS
        row = key[pile // 2] >> shift & ((1 << _ROW_BITS) - 1)
        board[pile] |= row << PACK_SIZE
        home &= ~layout[row, BURIED]
    board[HOME] = home
