"""A table as the network reads it: groups of facts, each fact the number of a row of weights.

No fact names a suit, so what is learned of one suit holds for all.
"""

from itertools import accumulate
from typing import Any

import numpy as np

from paydirt.compiled.bits import count_bits, lowest_bit
from paydirt.compiled.decorators import inline, subroutine
from paydirt.compiled.twin_sets import suit_of
from paydirt.players.expert.standing import (
    BLOCKS,
    DEPTHS,
    GAPS,
    SPOTS,
    STANDING,
    STATUSES,
    STOCK_SPOTS,
    SURE_WAYS,
    WAYS,
    Standing,
    size_up,
    way_home,
)
from paydirt.players.expert.table import (
    DRAW,
    Known,
    Table,
    count_spaces,
    depth_uncovered,
    has_free_stock,
    open_pairs,
    unseen_cards,
)

PAIR, SUIT, STOCK, WHOLE, KINDS = range(5)  # of group
MOST_GROUPS = 26 + 4 + 1 + 1

_RANKS = 13
_COUNTS = 53
_SPACES = 3
_COUPLES = STATUSES * (STATUSES + 1)  # two statuses in either order, and whether one is exposed
_NEIGHBOURS = _COUPLES + _SPACES  # beyond the kings and aces, the spaces stand in

# The first row of each sort of fact, and how many rows there are in all.
(
    _PAIR_WAY,
    _PAIR_ITSELF,
    _PAIR_PARENTS,
    _PAIR_GRANDPARENTS,
    _PAIR_CHILDREN,
    _PAIR_UNSEEN,
    _PAIR_SPOT,
    _PAIR_WAY_HOME,
    _SUIT_HEIGHT,
    _SUIT_RANK,
    _SUIT_NEXT,
    _STOCK_SIZE,
    _STOCK_CARD,
    _WHOLE_UNCOVERED,
    _WHOLE_FACE_DOWN,
    _WHOLE_UNTURNED,
    _WHOLE_WASTE,
    _WHOLE_BASE_RANK,
    _WHOLE_BASE_WAY,
    FACTS,
) = accumulate(
    (
        _RANKS * WAYS,
        _COUPLES,
        _NEIGHBOURS,
        _NEIGHBOURS,
        _NEIGHBOURS,
        _COUNTS,
        SPOTS,
        STATUSES * GAPS * BLOCKS,
        _RANKS + 1,
        _RANKS * STATUSES * 2,
        GAPS * STATUSES * 2,
        _COUNTS,
        STOCK_SPOTS * 4 * 3,
        (DEPTHS + 1) * _SPACES,
        _COUNTS,
        _COUNTS,
        _COUNTS * 4,
        DEPTHS * _RANKS,
        DEPTHS * WAYS,
    ),
    initial=0,
)

SKETCH = np.dtype(
    [
        ("size", np.int64),
        ("groups", np.int64),
        ("facts", np.int64, 640),
        ("ends", np.int64, MOST_GROUPS),  # of each group's facts
        ("kinds", np.int64, MOST_GROUPS),
        ("standing", STANDING),
    ]
)
Sketch = Any


@subroutine
def describe(table: Table, known: Known, step: int, sketch: Sketch) -> None:
    """Sketch the table after an option's last step, with the card that it shows yet unknown."""
    depth = depth_uncovered(known, step)
    spaces = min(count_spaces(table, known) - (depth > 0), _SPACES - 1)
    size_up(table, known, spaces, sketch.standing)
    sketch.size = sketch.groups = 0
    unsettled = ~(table.home | table.up & ~table.bases)
    for pair in range(26):
        if unsettled >> 2 * pair & 3:
            _describe_pair(table, pair, spaces, sketch)
    for ace in range(4):
        _describe_suit(table, ace, sketch)
    _describe_stock(table, known, sketch)
    uncovered = DEPTHS if step == DRAW else min(depth, DEPTHS - 1)
    _note(sketch, _WHOLE_UNCOVERED + uncovered * _SPACES + spaces)
    _describe_whole(table, sketch)


@inline
def _note(sketch: Sketch, fact: int) -> None:
    sketch.facts[np.uint64(sketch.size)] = fact  # unsigned, to spare the check for a minus sign
    sketch.size += 1


@inline
def _end_group(sketch: Sketch, kind: int) -> None:
    sketch.ends[sketch.groups], sketch.kinds[sketch.groups] = sketch.size, kind
    sketch.groups += 1


@inline
def _couple(standing: Standing, exposed: int, pair: int, spaces: int) -> int:
    if not 0 <= pair < 26:
        return _COUPLES + spaces
    one, other = standing.status[2 * pair], standing.status[2 * pair + 1]
    high = max(one, other)
    return int(high * (high + 1) + 2 * min(one, other) + (exposed >> 2 * pair & 1))


@inline
def _describe_pair(table: Table, pair: int, spaces: int, sketch: Sketch) -> None:
    standing, exposed = sketch.standing, open_pairs(table)
    _note(sketch, _PAIR_WAY + pair // 2 * WAYS + standing.way[pair])
    _note(sketch, _PAIR_ITSELF + _couple(standing, exposed, pair, spaces))
    _note(sketch, _PAIR_PARENTS + _couple(standing, exposed, pair + 2, spaces))
    _note(sketch, _PAIR_GRANDPARENTS + _couple(standing, exposed, pair + 4, spaces))
    _note(sketch, _PAIR_CHILDREN + _couple(standing, exposed, pair - 2, spaces))
    _note(sketch, _PAIR_UNSEEN + count_bits(unseen_cards(table)))
    for card in range(2 * pair, 2 * pair + 2):
        _note(sketch, _PAIR_SPOT + standing.spot[card])
        _note(sketch, _PAIR_WAY_HOME + way_home(table, card) * STATUSES + standing.status[card])
    _end_group(sketch, PAIR)


@inline
def _describe_suit(table: Table, ace: int, sketch: Sketch) -> None:
    cards, exposed = suit_of(ace) & ~table.home, open_pairs(table)
    _note(sketch, _SUIT_HEIGHT + count_bits(cards))
    for gap in range(count_bits(cards)):
        card = lowest_bit(cards)
        cards &= cards - 1
        status = 2 * sketch.standing.status[card] + (exposed >> card & 1)
        _note(sketch, _SUIT_RANK + card // 4 * STATUSES * 2 + status)
        if gap < GAPS:
            _note(sketch, _SUIT_NEXT + gap * STATUSES * 2 + status)
    _end_group(sketch, SUIT)


@inline
def _describe_stock(table: Table, known: Known, sketch: Sketch) -> None:
    _note(sketch, _STOCK_SIZE + count_bits(table.spare))
    cards = 0 if has_free_stock(table, known) else table.spare
    while cards:
        card = lowest_bit(cards)
        cards &= cards - 1
        way, homeward = sketch.standing.way[card // 2], way_home(table, card)
        to_place = 0 if way == 0 else 1 if way < SURE_WAYS else 2 if way > SURE_WAYS else 3
        to_home = 0 if homeward == 0 else 1 if homeward % BLOCKS == 0 else 2
        _note(sketch, _STOCK_CARD + (sketch.standing.spot[card] * 4 + to_place) * 3 + to_home)
    _end_group(sketch, STOCK)


@inline
def _describe_whole(table: Table, sketch: Sketch) -> None:
    _note(sketch, _WHOLE_FACE_DOWN + count_bits(unseen_cards(table)) - table.unturned)
    _note(sketch, _WHOLE_UNTURNED + table.unturned)
    _note(sketch, _WHOLE_WASTE + table.waste * 4 + table.redeals)
    bases = table.bases
    while bases:
        card = lowest_bit(bases)
        bases &= bases - 1
        depth = sketch.standing.spot[card] - STOCK_SPOTS
        _note(sketch, _WHOLE_BASE_RANK + depth * _RANKS + card // 4)
        _note(sketch, _WHOLE_BASE_WAY + depth * WAYS + sketch.standing.way[card // 2])
    _end_group(sketch, WHOLE)
