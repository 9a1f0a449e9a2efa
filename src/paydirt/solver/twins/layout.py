"""What stays the same throughout one search, and how a position packs into a key.

From its lowest bit, a key holds the stock's cursor, the cards that each foundation still lacks,
one bit for each card left in the stock or reserve, and the depth of each pile. So a won game is 0.
"""

from enum import IntFlag, auto
from typing import NamedTuple

import numpy as np

from paydirt.compiled.bits import Words
from paydirt.compiled.twin_sets import CARDS, NUMBERS
from paydirt.rules import KING, PACK, BadDealError, Cards, Position, RuleSet, Spare, builds_on
from paydirt.solver.twins import FREE_KEY_BITS, MAX_DEPTH, MAX_STOCK

WASTE_BITS = 5
WASTE = (1 << WASTE_BITS) - 1
CURSOR_BITS = WASTE_BITS + 2  # the waste's size, and the redeals left
CURSOR = (1 << CURSOR_BITS) - 1
STOCK_SHIFT = CURSOR_BITS + 4 * 4
assert STOCK_SHIFT + FREE_KEY_BITS == 64

# Rows of `Layout.cards`, by card number.
KEY_STEP = 0  # what the key loses when the card leaves the stock, or the place it was dealt
UNCOVERS = 1  # the run that a resting card lies on
NEXT_RESTING = 2  # that run's deepest card, if it rests too
STOCK_ORDER = 3  # by place in the stock instead: the card there
# Columns of `Layout.piles`. From BURIED on, two for each depth: the cards buried, the one resting.
DEPTH_SHIFT = 0
DEPTH_MASK = 1
BURIED = 2
_PILE_COLUMNS = BURIED + 2 * (MAX_DEPTH + 1)


class Pruning(IntFlag):
    """The rules that cut the search. Tests turn them off, one by one and together."""

    SAFE_MOVES = auto()  # cards.safe_cards
    LAZY_SUPPORT = auto()  # steps
    EARLIER_CURSOR = auto()  # stock.covers
    FREE_STOCK_ORACLE = auto()  # oracle
    EASIER_GAMES = auto()  # ease


ALL_PRUNING = ~Pruning(0)


class Layout(NamedTuple):
    cards: Words
    piles: Words
    target: int  # the search is won once so many cards are home
    stock_size: int
    free: int  # the stock cards that can be played at any time
    ordered: int  # the places in the stock of the others
    is_fan: bool
    draw: int
    unlimited: bool
    kings_only: bool
    safe_moves: bool
    lazy_support: bool
    earlier_cursor: bool


def has_free_stock(rules: RuleSet) -> bool:
    """Whether every spare card can be played at any time."""
    return rules.spare is not Spare.FAN and rules.draw == 1 and rules.passes is None


def pack(position: Position, pruning: Pruning = ALL_PRUNING) -> tuple[Layout, int]:
    """The layout for searches from a position, and that position's key."""
    rules = position.rules
    stock = position.waste + position.stock + position.reserve
    cards = [[0] * len(CARDS) for _ in range(4)]
    for place, card in enumerate(stock[:MAX_STOCK]):
        cards[KEY_STEP][NUMBERS[card]] = 1 << STOCK_SHIFT + place
        cards[STOCK_ORDER][place] = 1 << NUMBERS[card]

    key = ((1 << len(stock)) - 1) << STOCK_SHIFT
    for suit, ace in enumerate(CARDS[:4]):
        key |= KING - position.foundations[ace.suit] << CURSOR_BITS + 4 * suit
    is_fan = rules.spare is Spare.FAN
    is_free = has_free_stock(rules)
    if not is_free:
        key |= len(position.waste) | (position.redeals_left or 0) << WASTE_BITS

    shift = STOCK_SHIFT + len(stock)
    piles = []
    for pile, face_down in zip(position.piles, position.face_down, strict=True):
        depths = _pack_pile(position, pile, face_down, 1 << shift, cards)
        depth = len(depths) // 2 - 1
        key |= depth << shift
        piles.append([min(shift, 63), (1 << depth.bit_length()) - 1, *depths])
        piles[-1] += [0] * (_PILE_COLUMNS - len(piles[-1]))
        shift += depth.bit_length()
    if shift > 64 or len(stock) > MAX_STOCK or max(map(len, piles)) > _PILE_COLUMNS:
        raise BadDealError("This position has more buried or stock cards than a deal leaves.")

    layout = Layout(
        np.array(cards, np.uint64).view(np.int64),
        np.array(piles, np.int64),
        len(PACK),
        len(stock),
        sum(cards[STOCK_ORDER]) if is_free else 0,
        0 if is_free else (1 << len(stock)) - 1,
        is_fan,
        rules.draw,
        rules.passes is None,
        rules.kings_only,
        Pruning.SAFE_MOVES in pruning,
        # Where any card fills a space, a take-back can also win one, and the proof fails.
        Pruning.LAZY_SUPPORT in pruning and rules.kings_only,
        Pruning.EARLIER_CURSOR in pruning,
    )
    return layout, key - (key >> 63 << 64)


def ease(layout: Layout, key: int, ordered: int) -> tuple[Layout, int]:
    """An easier game, in which all but the first `ordered` stock cards play at any time."""
    free = int(layout.cards[STOCK_ORDER, ordered:].sum())
    waste = min(key & WASTE, ordered)
    key = key & ~WASTE | waste if ordered else key & ~CURSOR
    return layout._replace(free=free, ordered=layout.ordered & (1 << ordered) - 1), key


def _pack_pile(
    position: Position, pile: Cards, face_down: int, step: int, cards: list[list[int]]
) -> list[int]:
    """Fill in a pile's resting cards: those that lie neither on a parent nor rightly in a space.

    Returns the buried and resting cards for each depth.
    """
    rules = position.rules
    depths = [0, 0]
    buried = run = resting = 0
    for index, card in enumerate(pile):
        number = NUMBERS[card]
        if index == 0:
            rests = rules.kings_only and card.rank != KING
        else:
            rests = index <= face_down or not builds_on(rules, card, pile[index - 1])
        if rests:
            cards[KEY_STEP][number] = step
            cards[UNCOVERS][number] = run
            cards[NEXT_RESTING][number] = resting
            buried, run, resting = buried | run, 0, 1 << number
            depths += buried, resting
        run |= 1 << number
    return depths
