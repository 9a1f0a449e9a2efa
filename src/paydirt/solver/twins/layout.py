"""What stays the same throughout one search, and how a position packs into a key.

From its lowest bit, a key holds the stock's cursor, the cards that each foundation still lacks,
one bit for each card left in the stock or reserve, and the depth of each pile. So a won game is 0.
"""

from enum import IntFlag, auto
from itertools import chain
from typing import NamedTuple

import numpy as np

from paydirt.compiled.bits import Words
from paydirt.compiled.twin_sets import CARDS, NUMBERS
from paydirt.rules import KING, PACK, BadDealError, Position, RuleSet, Spare
from paydirt.solver.twins import FOUNDATION_BITS, MAX_DEPTH, MAX_STOCK, WASTE_BITS, cursor_bits
from paydirt.solver.twins.depths import Depth, fields_of

WASTE = (1 << WASTE_BITS) - 1

# Rows of `Layout.cards`, by card number.
KEY_STEP = 0  # what the key loses when the card leaves the stock, or the place it was dealt
UNCOVERS = 1  # the run that a resting card lies on
NEXT_RESTING = 2  # that run's deepest card, if it rests too
STOCK_ORDER = 3  # by place in the stock instead: the card there
# Columns of `Layout.piles`. From BURIED on, they hold a `Depth` for each depth.
DEPTH_SHIFT = 0
DEPTH_MASK = 1
BURIED, RESTING, SQUARED = range(2, 5)
PER_DEPTH = len(Depth._fields)
_PILE_COLUMNS = BURIED + PER_DEPTH * (MAX_DEPTH + 1)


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
    pile_count: int
    target: int  # the search is won once so many cards are home
    cursor_bits: int
    stock_size: int
    free: int  # the stock cards that can be played at any time
    ordered: int  # the places in the stock of the others
    is_fan: bool
    draw: int
    unlimited: bool
    most_redeals: int  # for the priority, which counts those spent
    kings_only: bool
    take_backs: bool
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
    home_shift = cursor_bits(rules)
    stock_shift = home_shift + FOUNDATION_BITS
    cards = [[0] * len(CARDS) for _ in range(4)]
    for place, card in enumerate(stock[:MAX_STOCK]):
        cards[KEY_STEP][NUMBERS[card]] = 1 << stock_shift + place
        cards[STOCK_ORDER][place] = 1 << NUMBERS[card]

    key = ((1 << len(stock)) - 1) << stock_shift
    for suit, ace in enumerate(CARDS[:4]):
        key |= KING - position.foundations[ace.suit] << home_shift + 4 * suit
    is_free = has_free_stock(rules)
    if not is_free:
        key |= len(position.waste) | (position.redeals_left or 0) << WASTE_BITS

    shift = stock_shift + len(stock)
    piles = []
    for field in fields_of(position, room=64 - shift):
        depth = len(field.depths) - 1
        key |= depth << shift
        for number, step, uncovers, next_resting in field.resting:
            cards[KEY_STEP][number] = step << shift
            cards[UNCOVERS][number], cards[NEXT_RESTING][number] = uncovers, next_resting
        piles.append([min(shift, 63), (1 << depth.bit_length()) - 1, *chain(*field.depths)])
        piles[-1] += [0] * (_PILE_COLUMNS - len(piles[-1]))
        shift += depth.bit_length()
    if shift > 64 or len(stock) > MAX_STOCK or max(map(len, piles)) > _PILE_COLUMNS:
        raise BadDealError("This position has more buried or stock cards than a deal leaves.")

    layout = Layout(
        cards=np.array(cards, np.uint64).view(np.int64),
        piles=np.array(piles, np.int64),
        pile_count=len(position.piles),
        target=len(PACK),
        cursor_bits=home_shift,
        stock_size=len(stock),
        free=sum(cards[STOCK_ORDER]) if is_free else 0,
        ordered=0 if is_free else (1 << len(stock)) - 1,
        is_fan=rules.spare is Spare.FAN,
        draw=rules.draw,
        unlimited=rules.passes is None,
        most_redeals=max(2, position.redeals_left or 0),
        kings_only=rules.kings_only,
        take_backs=rules.take_backs,
        safe_moves=Pruning.SAFE_MOVES in pruning,
        # Where any card fills a space, a take-back can also win one, and the proof fails.
        lazy_support=Pruning.LAZY_SUPPORT in pruning and rules.kings_only,
        earlier_cursor=Pruning.EARLIER_CURSOR in pruning,
    )
    return layout, key - (key >> 63 << 64)


def ease(layout: Layout, key: int, ordered: int) -> tuple[Layout, int]:
    """An easier game, in which all but the first `ordered` stock cards play at any time."""
    free = int(layout.cards[STOCK_ORDER, ordered:].sum())
    waste = min(key & WASTE, ordered)
    key = key & ~WASTE | waste if ordered else key & -1 << layout.cursor_bits
    return layout._replace(free=free, ordered=layout.ordered & (1 << ordered) - 1), key
