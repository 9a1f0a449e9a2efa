"""The steps worth trying from a position.

A step plays one card to the tableau or to its foundation, once its support has been brought down.
"""

from paydirt.solver.kernels.bits import Words, count_bits, lowest_bit
from paydirt.solver.kernels.compiler import inline, subroutine
from paydirt.solver.kernels.twins.cards import (
    ALL_CARDS,
    SUITS,
    below,
    next_home,
    pair_of,
    suit_of,
    twins_of,
    whole_pairs,
)
from paydirt.solver.kernels.twins.layout import FREELY, Layout
from paydirt.solver.kernels.twins.state import (
    State,
    can_be_exposed,
    can_be_placed,
    missing_parents,
)
from paydirt.solver.kernels.twins.stock import in_reach

# A step is one word: its support as a set of cards, then its card, then these flags.
CARD_SHIFT = 52
HOMEWARD = 1 << 58
AFTER_REDEAL = 1 << 59

# Each of 26 pairs is wanted by at most four cards, and a support can be chosen in this many ways.
MAX_STEPS = 26 * 4 * 2**13


@subroutine
def list_steps(layout: Layout, state: State, steps: Words) -> int:
    """Write the steps into `steps` and return their number."""
    this_pass, next_pass = in_reach(layout, state)
    playable = this_pass | next_pass
    exposed = can_be_exposed(layout, state)
    placeable = can_be_placed(layout, state)
    homeward = next_home(state.home)
    if not layout.lazy_support:
        tops = next_home(state.home) >> 4
        take_backs = _foundation_tops(state.home)
        count = _add(steps, 0, (state.resting | playable | take_backs) & placeable, 0, next_pass)
        return _add(steps, count, (exposed | playable) & homeward, HOMEWARD, next_pass)

    # Lazy support: a card at home, or in a stock that gives its cards freely, can come down at any
    # time, so it waits until a step needs a place on it.
    helpers = state.home
    if layout.access == FREELY:
        helpers |= state.stock
        homeward = _next_after_stock(state)
        playable = 0
    # A stock card that can go home gets there directly, and can come down from there.
    movers = state.resting | (playable & ~homeward)
    count = _add(steps, 0, movers & placeable, 0, next_pass)
    count = _add(steps, count, (exposed | playable) & homeward, HOMEWARD, next_pass)

    wanting = movers & ~placeable & whole_pairs(helpers) >> 4
    while wanting:
        card = lowest_bit(wanting)
        wanting &= wanting - 1
        step = _step(card, 0, next_pass)
        count = _add_supported(layout, state, helpers, pair_of(card + 4), step, steps, count)
    wanting = homeward & state.uncovered & ~exposed & twins_of(helpers)
    while wanting:
        card = lowest_bit(wanting)
        wanting &= wanting - 1
        step = _step(card, HOMEWARD, 0)
        count = _add_supported(layout, state, helpers, pair_of(card), step, steps, count)
    return count


@inline
def _step(card: int, flags: int, next_pass: int) -> int:
    return card << CARD_SHIFT | flags | (AFTER_REDEAL if next_pass >> card & 1 else 0)


@inline
def _add(steps: Words, count: int, cards: int, flags: int, next_pass: int) -> int:
    while cards:
        steps[count] = _step(lowest_bit(cards), flags, next_pass)
        count += 1
        cards &= cards - 1
    return count


@inline
def _foundation_tops(home: int) -> int:
    tops = 0
    for suit in SUITS:
        cards = home & suit
        tops |= cards & ~(cards >> 2 | cards >> 6)
    return tops


@inline
def _next_after_stock(state: State) -> int:
    """The next card of each suit that is neither home nor in the stock."""
    cards = 0
    for suit in SUITS:
        rest = suit & ~(state.home | state.stock)
        cards |= rest & -rest
    return cards


@subroutine
def _add_supported(
    layout: Layout, state: State, helpers: int, wanted: int, step: int, steps: Words, count: int
) -> int:
    """Add a step once for each way of bringing helpers down that frees a place on a pair.

    A helper needs a place itself, and one from a foundation brings the cards above it. Ways that
    are still to be completed wait at the far end of `steps`.
    """
    end = waiting = len(steps)
    support = 0
    while True:
        choices = wanted & helpers & ~support
        while choices:
            card = lowest_bit(choices)
            choices &= choices - 1
            above = suit_of(card) & state.home & ~below(card)
            waiting -= 1
            steps[waiting] = support | above | 1 << card
        if waiting == end:
            return count
        support = steps[waiting]
        waiting += 1
        missing = missing_parents(state.uncovered | support, state.resting)
        wanted = 0
        if missing & ALL_CARDS:
            wanted = pair_of(lowest_bit(missing))
        elif count_bits(missing) + count_bits(state.resting) <= len(layout.piles):
            steps[count] = step | support
            count += 1
