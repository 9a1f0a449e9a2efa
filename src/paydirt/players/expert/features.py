"""A table as the network reads it: groups of facts, each fact the number of a row of weights.

No fact names a suit, so what is learned of one suit holds for all.
"""

from typing import Any

import numpy as np

from paydirt.compiled.bits import count_bits, lowest_bit
from paydirt.compiled.card_sets import ALL_CARDS
from paydirt.compiled.decorators import inline, subroutine
from paydirt.compiled.twin_sets import next_home, pair_of, suit_of, whole_pairs
from paydirt.players.expert import facts
from paydirt.players.expert.facts import COUNTS, DEPTHS, RANKS, REDEALS, WHENS
from paydirt.players.expert.reckoning import AT_LAST, THIS_PASS, earliness
from paydirt.players.expert.standing import (
    BEFORE_ACES,
    EASES,
    GAPS,
    SPACES,
    STANDING,
    STATUSES,
    WAYS,
    size_up,
    stock_spot,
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

SKETCH = np.dtype(
    [
        ("groups", np.int64),
        ("facts", np.uint16, 640),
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
    spaces = min(count_spaces(table, known) - (depth > 0), SPACES - 1)
    size_up(table, known, spaces, sketch.standing)
    sketch.groups = size = 0
    unsettled = whole_pairs(ALL_CARDS & ~(table.home | table.up & ~table.bases))
    while unsettled:
        first = lowest_bit(unsettled)
        unsettled ^= pair_of(first)
        size = _describe_pair(table, first, sketch, size)
        for card in range(first, first + 2):
            size = _describe_card(table, known, card, sketch, size)
        _end_group(sketch, size, PAIR)
    for ace in range(4):
        size = _describe_suit(table, ace, sketch, size)
        _end_group(sketch, size, SUIT)
    size = _describe_stock(table, known, sketch, size)
    _end_group(sketch, size, STOCK)
    uncovered = DEPTHS if step == DRAW else min(depth, DEPTHS - 1)
    size = _note(sketch, size, facts.UNCOVERED + uncovered * SPACES + spaces)
    size = _describe_bases(table, known, sketch, size)
    _end_group(sketch, _describe_whole(table, sketch, size), WHOLE)


@inline
def _note(sketch: Sketch, size: int, fact: int) -> int:
    """Each describer takes the number of facts so far and gives the new one, in a register."""
    sketch.facts[np.uint64(size)] = fact  # unsigned, to spare the check for a minus sign
    return size + 1


@inline
def _end_group(sketch: Sketch, size: int, kind: int) -> None:
    group = np.uint64(sketch.groups)
    sketch.ends[group], sketch.kinds[group] = size, kind
    sketch.groups += 1


@inline
def _describe_pair(table: Table, card: int, sketch: Sketch, size: int) -> int:
    standing, placeable = sketch.standing, sketch.standing.reckoning.placeable
    pair, progress = card >> 1, count_bits(unseen_cards(table)) * REDEALS + table.redeals
    size = _note(sketch, size, facts.PROGRESS + progress)
    size = _note(sketch, size, facts.WAY + (card >> 2) * WAYS + standing.way[pair])
    size = _note(sketch, size, facts.TWINS + standing.couple[BEFORE_ACES + pair])
    size = _note(sketch, size, facts.PARENTS + standing.couple[BEFORE_ACES + pair + 2])
    size = _note(sketch, size, facts.GRANDPARENTS + standing.couple[BEFORE_ACES + pair + 4])
    size = _note(sketch, size, facts.CHILDREN + standing.couple[BEFORE_ACES + pair - 2])
    places = earliness(placeable, card) * WHENS + earliness(placeable, card + 4)
    return _note(sketch, size, facts.PLACES + places * WHENS + earliness(placeable, card - 4 & 63))


@inline
def _describe_card(table: Table, known: Known, card: int, sketch: Sketch, size: int) -> int:
    if table.home >> card & 1:
        return size
    standing, reckoning, at = sketch.standing, sketch.standing.reckoning, np.uint64(card)
    status, home = standing.status[at], earliness(reckoning.home, card)
    size = _note(sketch, size, facts.WAY_HOME + standing.way_home[at] * STATUSES + status)
    if table.spare >> card & 1 == 0 or has_free_stock(table, known):
        lies = STATUSES + min(known.depth[at], DEPTHS - 1) if table.bases >> card & 1 else status
        moved = earliness(reckoning.moved, card)
        return _note(sketch, size, facts.MOVED + (lies * WHENS + home) * WHENS + moved)
    index = reckoning.indices[at]
    reached = earliness(reckoning.reached, index)
    size = _note(sketch, size, facts.REACHED + (status * WHENS + home) * WHENS + reached)
    size = _note(sketch, size, facts.SPOT + stock_spot(table, index))
    covers = standing.ease[np.uint64(index + 1)] * EASES + standing.ease[np.uint64(index + 2)]
    return _note(sketch, size, facts.COVERS + covers * 3 + index % 3)


@inline
def _describe_suit(table: Table, ace: int, sketch: Sketch, size: int) -> int:
    cards, exposed = suit_of(ace) & ~table.home, open_pairs(table)
    homes = sketch.standing.reckoning.home
    soon = min(count_bits(cards & homes[THIS_PASS]), GAPS - 1)
    at_last = min(count_bits(cards & homes[AT_LAST]), GAPS - 1)
    size = _note(sketch, size, facts.SUIT_HOPES + soon * GAPS + at_last)
    size = _note(sketch, size, facts.SUIT_HEIGHT + count_bits(cards))
    for gap in range(count_bits(cards)):
        card = lowest_bit(cards)
        cards &= cards - 1
        status = 2 * sketch.standing.status[card] + (exposed >> card & 1)
        size = _note(sketch, size, facts.SUIT_RANK + (card >> 2) * STATUSES * 2 + status)
        if gap < GAPS:
            size = _note(sketch, size, facts.SUIT_NEXT + gap * STATUSES * 2 + status)
    return size


@inline
def _describe_stock(table: Table, known: Known, sketch: Sketch, size: int) -> int:
    standing, cards = sketch.standing, count_bits(table.spare)
    size = _note(sketch, size, facts.STOCK_SIZE + cards)
    for index in range(0 if has_free_stock(table, known) else cards):
        card = stock_spot(table, index) * EASES + standing.ease[index]
        is_reached = standing.reckoning.reached[AT_LAST] >> index & 1
        size = _note(sketch, size, facts.STOCK_CARD + card * 2 + is_reached)
    return size


@inline
def _describe_bases(table: Table, known: Known, sketch: Sketch, size: int) -> int:
    bases = table.bases
    while bases:
        card = lowest_bit(bases)
        bases &= bases - 1
        depth = min(known.depth[card], DEPTHS - 1)
        size = _note(sketch, size, facts.BASE_RANK + depth * RANKS + (card >> 2))
        way = depth * WAYS + sketch.standing.way[card >> 1]
        moved = earliness(sketch.standing.reckoning.moved, card)
        size = _note(sketch, size, facts.BASE_WAY + way * WHENS + moved)
    return size


@inline
def _describe_whole(table: Table, sketch: Sketch, size: int) -> int:
    reckoning, unseen, spares = sketch.standing.reckoning, unseen_cards(table), table.spare
    welcome = reckoning.placeable[AT_LAST] | next_home(reckoning.home[AT_LAST])
    size = _note(sketch, size, facts.WASTE + table.waste * REDEALS + table.redeals)
    counts = (
        count_bits(unseen) - table.unturned,
        table.unturned,
        count_bits(unseen & welcome),
        count_bits(spares),
        count_bits(spares & ~reckoning.moved[AT_LAST]),
        count_bits(reckoning.reached[AT_LAST]),
        count_bits(table.home),
        count_bits(reckoning.home[AT_LAST]),
    )
    for which in range(facts.THINGS_COUNTED):
        size = _note(sketch, size, facts.COUNT + which * COUNTS + counts[which])
    return size
