"""The steps from a table that are worth trying now.

A *helper* is a step that could as well be made later: it is made only just before a step that
needs it, which is then *owed*.
"""

from paydirt.compiled.bits import lowest_bit
from paydirt.compiled.card_sets import ALL_CARDS, KINGS
from paydirt.compiled.decorators import inline
from paydirt.compiled.twin_sets import (
    next_home,
    other_colour,
    pair_of,
    safe_cards,
    twins_of,
    whole_pairs,
)
from paydirt.players.expert.table import (
    CARD,
    HOME,
    Known,
    Table,
    count_spaces,
    has_free_stock,
    in_reach,
    may_come_back,
    open_pairs,
)

NOTHING_OWED = -1  # every card may move


@inline
def legal_steps(table: Table, known: Known) -> tuple[int, int]:
    """The cards that can go to the tableau, and those that can go home."""
    exposed, homeward = open_pairs(table), next_home(table.home)
    placeable = exposed >> 4 | (KINGS if count_spaces(table, known) else 0)
    spares = in_reach(table, known, table.spare & (placeable | homeward))
    placings = placeable & (table.bases | spares | may_come_back(table))
    return placings, homeward & (table.up & exposed | spares)


@inline
def useful_steps(table: Table, known: Known, goals: int, owed: int) -> tuple[int, int]:
    """The legal steps that pay what is owed, or send home one more helper for it."""
    placings, homings = legal_steps(table, known)
    others = homings & _helpers_home(table, known, goals) & ~owed
    homings &= owed
    while others:
        card = lowest_bit(others)
        others &= others - 1
        homings |= (_freed_by_going_home(table, card) & owed != 0) << card
    return placings & owed & ~_idle_placings(table, known, goals), homings


@inline
def safe_homings(table: Table, known: Known, homings: int) -> int:
    """Playing a spare card changes which others can be reached, unless the stock is free."""
    return homings & safe_cards(table.home) & (table.up | _free_spares(table, known))


@inline
def owed_after(table: Table, known: Known, goals: int, owed: int, step: int) -> int:
    """The cards of which one must move next, for a helper to have been of use."""
    card = step & CARD
    bit = 1 << card
    if step & HOME:
        if _helpers_home(table, known, goals) & bit == 0:
            return NOTHING_OWED
        if owed == NOTHING_OWED and safe_cards(table.home) & bit:
            return NOTHING_OWED
        return _freed_by_going_home(table, card) & (ALL_CARDS if owed & bit else owed)
    if _helpers_placed(table, known, goals) & bit == 0:
        return NOTHING_OWED
    if table.bases & bit:
        return KINGS
    return (pair_of(card) | other_colour(bit & table.home)) >> 4 | twins_of(bit)


@inline
def _free_spares(table: Table, known: Known) -> int:
    return table.spare if has_free_stock(table, known) else 0


@inline
def _helpers_placed(table: Table, known: Known, goals: int) -> int:
    return (table.home | table.bases | _free_spares(table, known)) & ~goals


@inline
def _helpers_home(table: Table, known: Known, goals: int) -> int:
    return (table.up | _free_spares(table, known)) & ~goals


@inline
def _freed_by_going_home(table: Table, card: int) -> int:
    """The next of its suit; and a king if it leaves a space, or else its twin and its parents."""
    bit = 1 << card
    freed = other_colour(bit) << 4
    if (table.bases | table.up & KINGS) & bit:
        freed |= KINGS
    elif table.up & bit:
        freed |= pair_of(card) | pair_of(card) << 4
    return freed & ~bit & ALL_CARDS


@inline
def _idle_placings(table: Table, known: Known, goals: int) -> int:
    """The helpers for which no other card is waiting."""
    exposed = open_pairs(table)
    movers = table.bases | table.spare | table.home & ~safe_cards(table.home)
    wanted = (whole_pairs(movers) << 4 | twins_of(table.up & next_home(table.home))) & ~exposed
    wanted |= other_colour(wanted & movers & table.home) << 4  # to get at the card below it
    wanted &= ~table.bases
    if movers & KINGS and count_spaces(table, known) == 0:
        wanted |= table.bases
    return _helpers_placed(table, known, goals) & ~wanted
