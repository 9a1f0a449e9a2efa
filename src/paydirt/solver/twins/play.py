"""Playing a step, and the moves that it forces."""

from paydirt.compiled.bits import Words, highest_bit, lowest_bit
from paydirt.compiled.card_sets import ALL_CARDS
from paydirt.compiled.decorators import inline
from paydirt.compiled.twin_sets import below, next_home, safe_cards, suit_of
from paydirt.solver.twins.layout import Layout
from paydirt.solver.twins.state import State, can_be_exposed, to_foundation, to_tableau
from paydirt.solver.twins.steps import AFTER_REDEAL, CARD_SHIFT, HOMEWARD
from paydirt.solver.twins.stock import draw_to, next_in_line

HOME = 64
"""In a log, added to the number of a card that went to its foundation."""


@inline
def play_step(layout: Layout, state: State, step: int, log: Words | None) -> State:
    """Play a step and what it forces. A log counts its entries in `log[0]`."""
    support = step & ALL_CARDS
    while support:
        card = highest_bit(support)  # parents first
        support ^= 1 << card
        state = to_tableau(layout, state, card)
        _record(log, card)

    card = step >> CARD_SHIFT & 63
    state = draw_to(layout, state, card, step & AFTER_REDEAL != 0)
    if step & HOMEWARD:
        climbing = suit_of(card) & below(card + 1) & ~state.home  # free cards, then this one
        while climbing:
            card = lowest_bit(climbing)
            climbing &= climbing - 1
            state = to_foundation(layout, state, card)
            _record(log, card + HOME)
    else:
        state = to_tableau(layout, state, card)
        _record(log, card)
    return _settle(layout, state, log)


@inline
def _settle(layout: Layout, state: State, log: Words | None) -> State:
    while True:
        forced = _forced(layout, state)
        if not forced:
            return state
        card = lowest_bit(forced)
        state = to_foundation(layout, draw_to(layout, state, card, False), card)
        _record(log, card + HOME)


@inline
def _forced(layout: Layout, state: State) -> int:
    """The cards whose going home loses nothing."""
    homeward = next_home(state.home)
    exposed = can_be_exposed(layout, state) & homeward
    # Lazy support: a stacked card can always come back to the place that it leaves.
    forced = exposed & ~state.resting if layout.lazy_support and layout.take_backs else 0
    if not layout.safe_moves:
        return forced
    safe = safe_cards(state.home) & homeward
    forced |= safe & (exposed | state.stock & layout.free)
    if forced or safe & state.stock == 0:
        return forced
    return safe & next_in_line(layout, state)


@inline
def _record(log: Words | None, entry: int) -> None:
    if log is not None:
        log[0] += 1
        log[log[0]] = entry
