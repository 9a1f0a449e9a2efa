"""The stock without draw moves: a step plays any card that drawing can reach.

This is the K+ form of Bjarnason, Fern and Tadepalli. The cursor is the waste's size and the
redeals left; only a step that plays a stock card moves it.
"""

import numpy as np

from paydirt.solver.kernels.bits import count_bits, highest_bit, lowest_bit
from paydirt.solver.kernels.compiler import inline
from paydirt.solver.kernels.twins.cards import below
from paydirt.solver.kernels.twins.layout import (
    CURSOR,
    END_FIRST,
    FREELY,
    KEY_STEP,
    STOCK_ORDER,
    STOCK_SHIFT,
    WASTE_BITS,
    Layout,
)
from paydirt.solver.kernels.twins.state import State, cards_at, stock_places

_WASTE = (1 << WASTE_BITS) - 1
_REDEAL = 1 << WASTE_BITS


def _every_third_bit(byte: int, first: int) -> int:
    return sum([1 << bit for bit in range(8) if byte >> bit & 1][first::3])


_THIRDS = np.array([[_every_third_bit(byte, first) for byte in range(256)] for first in range(3)])


@inline
def in_reach(layout: Layout, state: State) -> tuple[int, int]:
    """The cards that can be played in this pass, and those only in the next."""
    if layout.access == FREELY:
        return state.stock, 0
    places = stock_places(layout, state.key)
    if places == 0:
        return 0, 0
    if layout.access == END_FIRST:
        return layout.cards[STOCK_ORDER, lowest_bit(places)], 0

    waste = state.key & _WASTE
    from_the_top = places
    for _ in range(waste - 1):
        from_the_top &= from_the_top - 1
    this_pass, next_pass = from_the_top, places
    if layout.draw == 3:
        next_pass = _thirds(places, 2)
        this_pass = (_thirds(from_the_top, 0) if waste else next_pass) | 1 << highest_bit(places)
    if not layout.unlimited and state.key & CURSOR < _REDEAL:
        next_pass = 0
    return cards_at(layout, this_pass), cards_at(layout, next_pass & ~this_pass)


@inline
def _thirds(places: int, first: int) -> int:
    chosen = 0
    for shift in range(0, 24, 8):
        byte = places >> shift & 255
        chosen |= _THIRDS[first, byte] << shift
        first = (first + 9 - count_bits(byte)) % 3
    return chosen


@inline
def draw_to(layout: Layout, state: State, card: int, redeals: bool) -> State:
    """Set the cursor to where it stands once this card has been drawn and played."""
    place = lowest_bit(layout.cards[KEY_STEP, card]) - STOCK_SHIFT
    places = stock_places(layout, state.key)
    waste = count_bits(places & below(place))
    key = state.key & ~_WASTE
    if not layout.unlimited:
        key -= _REDEAL if redeals else 0
    elif waste % 3 == 0 or places >> place == 1:
        waste = 0  # reaches the same cards as a fresh pass
    return State(key | waste, state.uncovered, state.resting, state.home, state.stock)


@inline
def waste_top(layout: Layout, state: State) -> int:
    places = stock_places(layout, state.key)
    waste = state.key & _WASTE
    for _ in range(waste - 1):
        places &= places - 1
    return layout.cards[STOCK_ORDER, lowest_bit(places)] if waste else 0


@inline
def covers(layout: Layout, key: int, other: int) -> bool:
    """Earlier cursor: whether drawing leads from one cursor to the other, in like positions."""
    if key == other or not layout.earlier_cursor:
        return key == other
    waste, other_waste = key & _WASTE, other & _WASTE
    spare_redeals = (key & CURSOR) // _REDEAL - (other & CURSOR) // _REDEAL
    if spare_redeals < 0:
        return False
    if waste <= other_waste and (layout.draw == 1 or (other_waste - waste) % 3 == 0):
        return True
    return (layout.unlimited or spare_redeals > 0) and (layout.draw == 1 or other_waste % 3 == 0)
