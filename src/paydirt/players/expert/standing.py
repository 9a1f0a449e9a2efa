"""How each card stands: where it is, and how far from a place or from its foundation."""

from typing import Any

import numpy as np

from paydirt.compiled.bits import count_bits, lowest_bit
from paydirt.compiled.card_sets import KINGS
from paydirt.compiled.decorators import inline, pasted
from paydirt.compiled.twin_sets import below, next_home, suit_of
from paydirt.players.expert.reckoning import AT_LAST, RECKONING, reckon
from paydirt.players.expert.table import (
    UNLIMITED,
    Known,
    Table,
    has_free_stock,
    open_pairs,
    stock_reach,
    unseen_cards,
)

# A card's status. A base is alone, or over few or many face-down cards. A spare card comes to the
# top in this pass, the next or both; or else is near the top, once others are played, or far.
AT_HOME, UNSEEN, STACKED, ALONE, OVER_FEW, OVER_MANY = range(6)
IN_THIS_PASS, IN_THE_NEXT, IN_BOTH, NEAR, FAR, STATUSES = range(6, 12)

# A pair's couple: two statuses in either order, and whether one of the twins is exposed. Beyond
# the kings and aces, the number of spaces stands in.
SPACES = 3
_TRUE_COUPLES = STATUSES * (STATUSES + 1)
COUPLES = _TRUE_COUPLES + SPACES
BEFORE_ACES = 2  # couples, so that a pair's own is so many places up

# A pair's way to a place: over so many spare cards, or else the count of unseen cards that help.
SURE_WAYS = 4
WAYS = SURE_WAYS + 6

# A card's way home: how many cards must go first, and how many of those are unseen.
GAPS, BLOCKS = 6, 4

# A spare card's spot in the stock, and its ease: how near it is to being played.
SPOTS = 48
PLAYABLE, PLAYABLE_LATER, LIKELY, POSSIBLE, WITHIN_REASON, UNLIKELY, NO_CARD, EASES = range(8)

STANDING = np.dtype(
    [
        ("status", np.int64, 52),
        ("way_home", np.int64, 52),
        ("way", np.int64, 26),
        ("couple", np.int64, 32),
        ("ease", np.int64, 52),  # by stock index
        ("reckoning", RECKONING),
    ]
)
Standing = Any


@pasted
def size_up(table: Table, known: Known, spaces: int, standing: Standing) -> None:
    reckon(table, known, spaces, standing.reckoning)
    placeable = open_pairs(table) >> 4 | (KINGS if spaces else 0)
    _find_statuses(table, known, standing)
    _size_up_pairs(table, placeable, spaces, standing)
    _find_ways_home(table, standing)
    if not has_free_stock(table, known):
        _find_eases(table, placeable | next_home(table.home), standing)


@inline
def stock_spot(table: Table, index: int) -> int:
    """With limited passes, what matters is how far a card is from the top of the waste."""
    spot = index if table.redeals == UNLIMITED else index - table.waste + SPOTS // 2
    return min(max(spot, 0), SPOTS - 1)


@inline
def _find_statuses(table: Table, known: Known, standing: Standing) -> None:
    unseen, bases = unseen_cards(table), table.bases
    for card in range(52):
        standing.status[card] = (table.up >> card & 1) * STACKED + (unseen >> card & 1) * UNSEEN
    while bases:
        card = lowest_bit(bases)
        bases &= bases - 1
        standing.status[card] = ALONE + (known.depth[card] > 0) + (known.depth[card] > 2)
    this_pass, next_pass = stock_reach(table, known)
    for index in range(count_bits(table.places)):
        passes = (this_pass >> index & 1) + 2 * (next_pass >> index & 1)
        out_of_reach = FAR - (standing.reckoning.reached[AT_LAST] >> index & 1)
        spare = np.uint64(standing.reckoning.cards[index])
        standing.status[spare] = IN_THIS_PASS + passes - 1 if passes else out_of_reach


@inline
def _size_up_pairs(table: Table, placeable: int, spaces: int, standing: Standing) -> None:
    unseen, exposed = unseen_cards(table), open_pairs(table)
    for beyond in (0, 1, 28, 29, 30, 31):
        standing.couple[beyond] = _TRUE_COUPLES + spaces
    for pair in range(25, -1, -1):
        parents = 3 << 2 * pair + 4
        way = SURE_WAYS
        if placeable >> 2 * pair & 1:
            way = 0
        elif parents & table.spare:
            way = standing.way[pair + 2]
            way = min(way + 1, SURE_WAYS - 1) if way < SURE_WAYS else way
        if way >= SURE_WAYS:
            way = min(way + count_bits(parents & unseen), WAYS - 1)
        standing.way[pair] = way
        one, other = standing.status[2 * pair], standing.status[2 * pair + 1]
        high = max(one, other)
        couple = high * (high + 1) + 2 * min(one, other) + (exposed >> 2 * pair & 1)
        standing.couple[BEFORE_ACES + pair] = couple


@inline
def _find_ways_home(table: Table, standing: Standing) -> None:
    unseen = unseen_cards(table)
    for card in range(52):
        ahead = suit_of(card) & below(card) & ~table.home
        blocks = min(count_bits(ahead & unseen), BLOCKS - 1)
        standing.way_home[card] = min(count_bits(ahead), GAPS - 1) * BLOCKS + blocks


@inline
def _find_eases(table: Table, playable: int, standing: Standing) -> None:
    size = count_bits(table.places)
    for index in range(size):
        card = standing.reckoning.cards[index]
        way, way_home = standing.way[np.uint64(card >> 1)], standing.way_home[np.uint64(card)]
        ease = WITHIN_REASON if way < SURE_WAYS or way_home % BLOCKS == 0 else UNLIKELY
        ease = POSSIBLE if way == SURE_WAYS + 1 else ease
        ease = LIKELY if way > SURE_WAYS + 1 or way_home < 2 * BLOCKS else ease
        ease = PLAYABLE_LATER if standing.reckoning.moved[AT_LAST] >> card & 1 else ease
        standing.ease[index] = PLAYABLE if playable >> card & 1 else ease
    standing.ease[size] = standing.ease[size + 1] = NO_CARD
