"""The stock without draw moves: a step plays any card that drawing can reach.

The cursor is the waste's size and the redeals left; only a step that plays a stock card moves it.
"""

import numpy as np
from numpy.typing import NDArray

from paydirt.compiled.bits import count_bits, lowest_bit
from paydirt.compiled.decorators import inline
from paydirt.compiled.stock import is_like_a_fresh_pass, is_whole_draws, reach
from paydirt.compiled.twin_sets import below, next_home, safe_cards
from paydirt.solver.twins import MAX_STOCK, WASTE_BITS
from paydirt.solver.twins.layout import KEY_STEP, WASTE, Layout
from paydirt.solver.twins.state import State, cards_at, stock_shift

_REDEAL = 1 << WASTE_BITS


def _at_indices_by_byte() -> NDArray[np.int16]:
    indices, places = np.indices((256, 256), np.int16)
    chosen = np.zeros_like(places)
    for bit in range(8):
        is_place = places >> bit & 1
        chosen |= (indices & is_place) << bit
        indices >>= is_place
    return chosen


_AT_INDICES = _at_indices_by_byte()


@inline
def in_reach(layout: Layout, state: State) -> tuple[int, int]:
    """The stock cards, free ones apart, that play in this pass, and those only in the next."""
    places = _ordered_places(layout, state)
    if layout.is_fan or places == 0:
        return cards_at(layout, places & -places), 0
    this_pass, next_pass = reach(count_bits(places), state.key & WASTE, layout.draw)
    this_pass, next_pass = _at_indices(places, this_pass), _at_indices(places, next_pass)
    next_pass &= ~this_pass if layout.unlimited or redeals_left(layout, state.key) else 0
    if layout.draw == 1 and layout.safe_moves:
        # Safe moves: nothing is gained by drawing past a safe card.
        safe = _places_of(layout, safe_cards(state.home) & next_home(state.home) & state.stock)
        next_pass &= 0 if safe & this_pass else _up_to_first(safe & next_pass)
        this_pass &= _up_to_first(safe & this_pass)
    return cards_at(layout, this_pass), cards_at(layout, next_pass)


@inline
def next_in_line(layout: Layout, state: State) -> int:
    """The fan's end card, or the waste's top in draw 1: playing it puts no card out of reach."""
    if not layout.is_fan and (layout.draw > 1 or state.key & WASTE == 0):
        return 0
    places = _from_waste_top(state, _ordered_places(layout, state))
    return cards_at(layout, places & -places)


@inline
def draw_to(layout: Layout, state: State, card: int, redeals: bool) -> State:
    """Set the cursor to where it stands once a card has been played, if it must be drawn."""
    if layout.is_fan or (state.stock & ~layout.free) >> card & 1 == 0:
        return state
    place = _places_of(layout, 1 << card)
    places = _ordered_places(layout, state)
    waste = count_bits(places & place - 1)
    key = state.key & ~WASTE
    if not layout.unlimited:
        key -= _REDEAL if redeals else 0
    elif is_like_a_fresh_pass(count_bits(places) - 1, waste, layout.draw):
        waste = 0
    return State(key | waste, state.uncovered, state.resting, state.home, state.stock)


@inline
def covers(layout: Layout, key: int, other: int) -> bool:
    """Earlier cursor: whether drawing leads from one cursor to the other, all else being alike."""
    if key == other or not layout.earlier_cursor:
        return key == other
    waste, other_waste = key & WASTE, other & WASTE
    spare_redeals = redeals_left(layout, key) - redeals_left(layout, other)
    if spare_redeals < 0:
        return False
    if waste <= other_waste and is_whole_draws(other_waste - waste, layout.draw):
        return True
    return (layout.unlimited or spare_redeals > 0) and is_whole_draws(other_waste, layout.draw)


@inline
def redeals_left(layout: Layout, key: int) -> int:
    return (key & below(layout.cursor_bits)) >> WASTE_BITS


@inline
def _ordered_places(layout: Layout, state: State) -> int:
    return state.key >> stock_shift(layout) & layout.ordered


@inline
def _from_waste_top(state: State, places: int) -> int:
    for _ in range((state.key & WASTE) - 1):
        places &= places - 1
    return places


@inline
def _places_of(layout: Layout, cards: int) -> int:
    places = 0
    while cards:
        places |= layout.cards[KEY_STEP, lowest_bit(cards)] >> stock_shift(layout)
        cards &= cards - 1
    return places


@inline
def _up_to_first(places: int) -> int:
    return places ^ places - 1


@inline
def _at_indices(places: int, indices: int) -> int:
    """The first of the places if bit 0 is set, the second if bit 1 is, and so on."""
    chosen = 0
    for shift in range(0, MAX_STOCK, 8):
        byte = places >> shift & 0xFF
        chosen |= _AT_INDICES[indices & 0xFF, byte] << shift
        indices >>= count_bits(byte)
    return chosen
