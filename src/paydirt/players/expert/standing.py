"""How each card stands: where it is, and how far from a place or from its foundation."""

from typing import Any

import numpy as np

from paydirt.compiled.bits import count_bits, lowest_bit
from paydirt.compiled.card_sets import KINGS
from paydirt.compiled.decorators import inline, subroutine
from paydirt.compiled.twin_sets import below, next_home, suit_of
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
THIS_PASS, NEXT_PASS, BOTH_PASSES, NEAR, FAR, STATUSES = range(6, 12)

# A card's spot: a spare card's position in the stock, a base's depth, or else its status.
STOCK_SPOTS = 48
DEPTHS = 8
SPOTS = STOCK_SPOTS + DEPTHS + STATUSES

# A pair's way to a place: over so many spare cards, or else the count of unseen cards that help.
SURE_WAYS = 4
WAYS = SURE_WAYS + 6

# A card's way home: how many cards must go first, and how many of those are unseen.
GAPS, BLOCKS = 6, 4

STANDING = np.dtype(
    [("status", np.int64, 52), ("spot", np.int64, 52), ("way", np.int64, 26)],
)
Standing = Any


@subroutine
def size_up(table: Table, known: Known, spaces: int, standing: Standing) -> None:
    for card in range(52):
        status = STACKED if table.up >> card & 1 else AT_HOME if table.home >> card & 1 else UNSEEN
        standing.status[card], standing.spot[card] = status, STOCK_SPOTS + DEPTHS + status
    bases = table.bases
    while bases:
        card = lowest_bit(bases)
        bases &= bases - 1
        depth = min(known.depth[card], DEPTHS - 1)
        standing.status[card] = ALONE if depth == 0 else OVER_FEW if depth < 3 else OVER_MANY
        standing.spot[card] = STOCK_SPOTS + depth
    placeable = open_pairs(table) >> 4 | (KINGS if spaces else 0)
    _size_up_stock(table, known, placeable | next_home(table.home), standing)
    _find_ways(table, placeable, standing)


@inline
def way_home(table: Table, card: int) -> int:
    ahead = suit_of(card) & below(card) & ~table.home
    blocks = min(count_bits(ahead & unseen_cards(table)), BLOCKS - 1)
    return min(count_bits(ahead), GAPS - 1) * BLOCKS + blocks


@inline
def _size_up_stock(table: Table, known: Known, playable: int, standing: Standing) -> None:
    this_pass, next_pass = stock_reach(table, known)
    ready, places = 0, table.places
    for index in range(count_bits(places)):
        ready |= (playable >> known.order[lowest_bit(places)] & 1) << index
        places &= places - 1
    ready &= this_pass | next_pass

    places = table.places
    for index in range(count_bits(places)):
        card = known.order[lowest_bit(places)]
        places &= places - 1
        passes = (this_pass >> index & 1) + 2 * (next_pass >> index & 1)
        shifts_up = known.draw == 3 and count_bits(ready & below(index)) > index % 3
        out_of_reach = NEAR if ready >> index + 1 & 1 or shifts_up else FAR
        standing.status[card] = THIS_PASS + passes - 1 if passes else out_of_reach
        standing.spot[card] = _stock_spot(table, known, index)


@inline
def _stock_spot(table: Table, known: Known, index: int) -> int:
    if has_free_stock(table, known):
        return 0
    spot = index if table.redeals == UNLIMITED else index - table.waste + STOCK_SPOTS // 2
    return min(max(spot, 0), STOCK_SPOTS - 1)


@inline
def _find_ways(table: Table, placeable: int, standing: Standing) -> None:
    unseen = unseen_cards(table)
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
