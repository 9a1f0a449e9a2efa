"""Which position to expand next. This decides how soon a win is found, never the verdict."""

from typing import NamedTuple

from paydirt.compiled.bits import Words, count_bits, highest_bit, lowest_bit, scramble
from paydirt.compiled.card_sets import ALL_CARDS
from paydirt.compiled.decorators import inline
from paydirt.compiled.twin_sets import with_a_free_place
from paydirt.solver.twins.layout import DEPTH_MASK, DEPTH_SHIFT, PER_DEPTH, SQUARED, WASTE, Layout
from paydirt.solver.twins.state import State, stock_shift
from paydirt.solver.twins.stock import redeals_left
from paydirt.solver.twins.tree import PRIORITIES, VISIT_COUNTERS

_BY_DEPTHS = 64  # `Tree.visits` has a counter for each card, then these
_ACES_TO_THREES = (1 << 12) - 1
_ACES_TO_SIXES = (1 << 24) - 1
_ACES_TO_NINES = (1 << 36) - 1
_BASE = 256  # room for negative weights


class Weights(NamedTuple):
    """What each of these adds to a position's priority; the lowest goes first."""

    buried: int
    depth_squared: int
    resting: int
    not_home: int
    lowest_foundation: int
    free_place: int
    stock: int
    stock_to_three: int
    stock_to_six: int
    stock_to_nine: int
    waste: int
    redeal_spent: int
    # The last two grow as the search dwells in one region, and so drive it out of dead ends.
    crowding: int  # doublings of the positions met with these pile depths
    staleness: int  # doublings of the expansions that had freed this position's rarest card


@inline
def freed_cards(state: State) -> int:
    """The cards that have left the place that they were dealt."""
    return state.home | state.uncovered & ~state.resting


@inline
def rarest(visits: Words, cards: int, least: int, increment: int) -> int:
    """The lowest count among these cards, or `least`, after adding to each."""
    while cards:
        card = lowest_bit(cards)
        cards &= cards - 1
        visits[card] += increment
        least = min(least, visits[card])
    return least


@inline
def priority_of(layout: Layout, weights: Weights, visits: Words, state: State, rarity: int) -> int:
    key, uncovered, resting, home, stock = state
    squares = 0
    for pile in range(len(layout.piles)):
        depth = key >> layout.piles[pile, DEPTH_SHIFT] & layout.piles[pile, DEPTH_MASK]
        squares += layout.piles[pile, SQUARED + PER_DEPTH * depth]
    depths = scramble(key >> stock_shift(layout) + layout.stock_size)
    depths %= VISIT_COUNTERS - _BY_DEPTHS
    visits[_BY_DEPTHS + depths] += 1
    total = (
        weights.buried * count_bits(ALL_CARDS & ~(uncovered | home | stock))
        + weights.depth_squared * squares // 4
        + weights.resting * count_bits(resting)
        + weights.not_home * count_bits(ALL_CARDS & ~home)
        + weights.lowest_foundation * (lowest_bit(~home) // 4)
        + weights.free_place * count_bits(with_a_free_place(uncovered, resting)) // 2
        + weights.stock * count_bits(stock)
        + weights.stock_to_three * count_bits(stock & _ACES_TO_THREES)
        + weights.stock_to_six * count_bits(stock & _ACES_TO_SIXES)
        + weights.stock_to_nine * count_bits(stock & _ACES_TO_NINES)
        + weights.waste * (key & WASTE)
        + weights.redeal_spent * (layout.most_redeals - redeals_left(layout, key))
        + weights.crowding * highest_bit(visits[_BY_DEPTHS + depths])
        + weights.staleness * highest_bit(rarity + 1)
    )
    return max(0, min(_BASE + total, PRIORITIES - 1))
