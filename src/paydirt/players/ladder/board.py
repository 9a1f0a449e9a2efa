"""The ladder's own model of a position, in which any move is a few writes.

A card is `4 * (rank - 1) + suit`, and a set of cards is a word with those bits. A pile is a
chain from its top card down to its floor. The stock and the waste are piles too, and a fan is a
waste with no stock.
"""

from typing import Any

import numpy as np

from paydirt.compiled.card_sets import ACES, ALL_CARDS, KINGS, RED
from paydirt.compiled.decorators import inline, subroutine
from paydirt.players.ladder import MAX_PILES

SUITS = 4
CARDS = 52

# Places. The tableau's piles come first.
WASTE, STOCK, HOME, PLACES = range(MAX_PILES, MAX_PILES + 4)
FLOOR = CARDS  # what the deepest card of a pile lies on, and the top of an empty one
UNLIMITED = -1

Board = Any  # one record of BOARD
BOARD = np.dtype(
    [
        ("under", np.int64, CARDS),  # what each card of a pile lies on
        ("top", np.int64, PLACES),
        ("face_down", np.int64),
        ("home", np.int64),
        ("bouquet", np.int64),
        ("redeals", np.int64),
        # The rules.
        ("piles", np.int64),
        ("draw", np.int64),
        ("alternate_colours", np.bool_),
        ("moves_runs", np.bool_),
        ("kings_only", np.bool_),
    ],
    align=True,
)


@inline
def holds(cards: int, card: int) -> bool:
    return (cards >> card) & 1 != 0


@inline
def rank_of(card: int) -> int:
    """From 0 for an ace."""
    return card >> 2


@inline
def takers(board: Board, parent: int) -> int:
    """The cards that may be put on a card, or on the floor."""
    if parent == FLOOR:
        return KINGS if board.kings_only else ALL_CARDS
    cards = (ACES << SUITS * rank_of(parent)) >> SUITS
    if board.alternate_colours:
        cards &= ~RED if holds(RED, parent) else RED
    return cards


@inline
def is_built(board: Board, card: int, parent: int) -> bool:
    """Whether a card lying on `parent` is seen to be in sequence with it."""
    if parent == FLOOR or holds(board.face_down, parent):
        return False
    return holds(takers(board, parent), card)


@inline
def exposed_cards(board: Board) -> int:
    """The cards with nothing on them, the foundations apart."""
    cards: int = board.bouquet | 1 << board.top[WASTE]
    for pile in range(board.piles):
        cards |= 1 << board.top[pile]
    return cards & ALL_CARDS


@inline
def run_cards(board: Board) -> int:
    """The covered cards that can be lifted with the run on them."""
    cards = 0
    for pile in range(board.piles if board.moves_runs else 0):
        card = board.top[pile]
        while card != FLOOR and is_built(board, card, board.under[card]):
            card = board.under[card]
            cards |= 1 << card
    return cards


@subroutine
def move_card(board: Board, card: int, place: int) -> None:
    """Move a card, with the run on it, to a pile or home."""
    run_top = card
    if holds(board.home | board.bouquet, card):
        board.home &= ~(1 << card)
        board.bouquet &= ~(1 << card)
    else:
        source = _pile_of(board, card)
        run_top = board.top[source]
        board.top[source] = board.under[card]
        board.face_down &= ~(1 << board.under[card])
    if place == HOME:
        board.home |= 1 << card
    else:
        board.under[card] = board.top[place]
        board.top[place] = run_top


@inline
def _pile_of(board: Board, card: int) -> int:
    for pile in range(board.piles):
        above = board.top[pile]
        # Only lower cards can lie on a card that is free to move.
        while above < card:
            above = board.under[above]
        if above == card:
            return pile
    return WASTE


@subroutine
def turn_stock(board: Board) -> None:
    """Draw, or redeal if the stock is empty."""
    source, target, count = STOCK, WASTE, board.draw
    if board.top[STOCK] == FLOOR:
        source, target, count = WASTE, STOCK, CARDS
        if board.redeals != UNLIMITED:
            board.redeals -= 1
    while count > 0 and board.top[source] != FLOOR:
        card = board.top[source]
        board.top[source] = board.under[card]
        board.under[card] = board.top[target]
        board.top[target] = card
        count -= 1
