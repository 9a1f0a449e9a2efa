"""Real piles as words, for the searches that track every card's place.

A card is the bit `4 * (rank - 1) + suit`, so a set of cards is a word. A run descends, so its set
gives its order. A pile is its exposed run plus, in the high bits, a row of the layout: a table,
fixed for the whole search, of what lies beneath. An empty pile is 0.
"""

from collections.abc import Iterable
from typing import Any, cast

import numpy as np

from paydirt.rules import PACK, Card, Position, builds_on
from paydirt.solver.kernels.bits import Words
from paydirt.solver.kernels.compiler import Function, inline

CARDS = tuple(sorted(PACK))
NUMBERS = {card: number for number, card in enumerate(CARDS)}
PACK_SIZE = len(CARDS)
ALL_CARDS = (1 << PACK_SIZE) - 1
ACES = 0xF
CLUBS = ALL_CARDS // ACES

# The layout's columns: the pile that is left when the run has gone, its cards, how many of
# them lie above a lower card, and how many of its runs lie above a lower card of their own suit.
BENEATH, BURIED, MISPLACED, BLOCKING = range(4)


def card_set(cards: Iterable[Card]) -> int:
    return sum(1 << NUMBERS[card] for card in cards)


def home_set(position: Position) -> int:
    heights = enumerate(position.foundations)
    return sum((CLUBS << suit) & ((1 << 4 * height) - 1) for suit, height in heights)


def encode_piles(position: Position) -> tuple[list[int], Words]:
    """Each pile's word, and the layout that the words refer to."""
    layout = [(0, 0, 0, 0)]
    words = []
    for cards, face_down in zip(position.piles, position.face_down, strict=True):
        row = run = 0
        for depth, card in enumerate(cards):
            extends_run = depth > face_down and builds_on(position.rules, card, cards[depth - 1])
            if run and not extends_run:
                _, buried, misplaced, blocking = layout[row]
                misplaced += (run & uncompiled(above_lowest)(buried)).bit_count()
                blocking += bool(run & uncompiled(later_in_suit)(buried))
                layout.append((row << PACK_SIZE | run, buried | run, misplaced, blocking))
                row, run = len(layout) - 1, 0
            run |= 1 << NUMBERS[card]
        words.append(row << PACK_SIZE | run)
    return words, np.array(layout, np.int64)


def uncompiled(function: Function) -> Function:
    """An inline function as plain Python, which is the only way for Python to call it."""
    return cast(Function, cast(Any, function).py_func)


@inline
def run_of(pile: int) -> int:
    return pile & ALL_CARDS


@inline
def row_of(pile: int) -> int:
    return pile >> PACK_SIZE


@inline
def lowest(cards: int) -> int:
    """The set of just the lowest card. Of a pile, that is its exposed card."""
    return cards & -cards


@inline
def lift(pile: int, cards: int, layout: Words) -> int:
    """The pile without these cards of its run."""
    pile &= ~cards
    return pile if run_of(pile) else layout[row_of(pile), BENEATH]


@inline
def next_home(home: int) -> int:
    """The card that each foundation needs next."""
    return (home << 4 | ACES) & ~home & ALL_CARDS


@inline
def foundation_tops(home: int) -> int:
    return home & ~(home >> 4)


@inline
def ranks_of(cards: int) -> int:
    """One card, the club, for each rank in the set."""
    return (cards | cards >> 1 | cards >> 2 | cards >> 3) & CLUBS


@inline
def whole_ranks(cards: int) -> int:
    """All four cards of each rank in the set."""
    return ranks_of(cards) * ACES


@inline
def above_lowest(cards: int) -> int:
    """Every card of higher rank than the lowest of these."""
    card = cards & -cards
    return -(((card | card >> 1 | card >> 2 | card >> 3) & CLUBS) << 4) & ALL_CARDS


@inline
def later_in_suit(cards: int) -> int:
    """Every card that must wait for one of these before it goes home."""
    cards <<= 4
    cards |= cards << 4
    cards |= cards << 8
    cards |= cards << 16
    return (cards | cards << 32) & ALL_CARDS
