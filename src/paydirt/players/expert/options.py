"""The ways to see one more card, found breadth first.

An option is a line whose last step turns a card up or draws an unseen one; once every card has been
seen, a line that plays a spare card. A step that could as well wait until after that is left out,
since it can then be chosen with one more card known.
"""

from typing import Any

import numpy as np

from paydirt.compiled.bits import lowest_bit, scramble
from paydirt.compiled.card_sets import KINGS
from paydirt.compiled.decorators import inline, pasted, subroutine
from paydirt.compiled.twin_sets import (
    foundation_tops,
    next_home,
    other_colour,
    pair_of,
    safe_cards,
    twins_of,
    whole_pairs,
)
from paydirt.players.expert.table import (
    CARD,
    DRAW,
    HOME,
    TABLE_WORDS,
    UNLIMITED,
    Known,
    Table,
    count_spaces,
    has_free_stock,
    in_reach,
    load,
    open_pairs,
    play_step,
    store,
    unseen_cards,
)

_MOST_NODES = 8192
MOST_OPTIONS = 512
_SLOTS = 4 * _MOST_NODES
_PATIENCE = 12  # times the breadth, while no option has been found
_ANY_CARD = -1

# A node is a table, and then:
KEY, PARENT, STEP, OWED, OLD_PLACINGS, OLD_HOMINGS = range(TABLE_WORDS, TABLE_WORDS + 6)
_OLD_DRAW = 1 << 52  # among the old placings

OPTION_SEARCH = np.dtype(
    [
        ("size", np.int64),
        ("count", np.int64),  # of options
        ("work", np.int64),  # nodes visited and options rated, ever
        ("goals", np.int64),  # the cards whose move ends an option
        ("nodes", np.int64, (_MOST_NODES, OLD_HOMINGS + 1)),
        ("origins", np.int64, MOST_OPTIONS),  # the node that each option ends from
        ("last_steps", np.int64, MOST_OPTIONS),
        ("slots", np.int16, _SLOTS),  # nodes by key; checked on reading, so never cleared
    ]
)
OptionSearch = Any


@subroutine
def list_options(table: Table, known: Known, search: OptionSearch, breadth: int) -> int:
    """Expand about `breadth` nodes, and count the options found. The shortest come first."""
    search.size = search.count = 0
    search.goals = _over_face_down_cards(table, known) if unseen_cards(table) else table.spare
    _visit(search, table, -1, 0, _ANY_CARD, 0, 0)
    for node in range(_PATIENCE * breadth):
        if node == search.size or (search.count and node >= breadth):
            break
        _expand(known, search, node)
    search.work += search.size
    return int(search.count)


@inline
def after_option(known: Known, search: OptionSearch, option: int) -> Table:
    origin = load(search.nodes[search.origins[option]])
    return play_step(origin, known, search.last_steps[option])


@inline
def _over_face_down_cards(table: Table, known: Known) -> int:
    cards, bases = 0, table.bases
    while bases:
        card = lowest_bit(bases)
        bases &= bases - 1
        cards |= (known.depth[card] > 0) << card
    return cards


@subroutine
def _expand(known: Known, search: OptionSearch, node: int) -> None:
    words = search.nodes[node]
    table = load(words)
    placings, homings = _legal_steps(table, known)
    placings &= words[OWED] & ~_idle_placings(table, known, search.goals)
    homings &= words[OWED]
    draws = _OLD_DRAW if table.unturned and words[OWED] == _ANY_CARD else 0
    old_placings, old_homings = placings | draws, homings

    safe = homings & safe_cards(table.home)
    if not has_free_stock(table, known):
        safe &= table.up  # playing a spare card changes which others can be reached
    if safe and words[OWED] == _ANY_CARD:
        placings, homings, draws = 0, safe & -safe, 0
        old_placings, old_homings = words[OLD_PLACINGS], words[OLD_HOMINGS]
    elif table.unturned and table.redeals == UNLIMITED:
        placings = homings = 0  # looking through the stock is free, so it comes first

    for home, cards, old in (
        (HOME, homings, words[OLD_HOMINGS]),
        (0, placings, words[OLD_PLACINGS]),
    ):
        cards &= ~(old & search.goals)
        while cards:
            step = lowest_bit(cards) + home
            cards &= cards - 1
            _take(known, search, node, step, old_placings, old_homings)
    if draws & ~words[OLD_PLACINGS]:
        _offer(known, search, node, DRAW)


@inline
def _legal_steps(table: Table, known: Known) -> tuple[int, int]:
    """The cards that can go to the tableau, and those that can go home."""
    exposed, homeward = open_pairs(table), next_home(table.home)
    placeable = exposed >> 4 | (KINGS if count_spaces(table, known) else 0)
    spares = in_reach(table, known, table.spare & (placeable | homeward))
    placings = placeable & (table.bases | spares | _may_come_back(table))
    return placings, homeward & (table.up & exposed | spares)


@inline
def _may_come_back(table: Table) -> int:
    return foundation_tops(table.home) & ~safe_cards(table.home)


@inline
def _helpers(table: Table, known: Known, goals: int) -> int:
    """The cards that go to the tableau only to let the very next step be made."""
    spares = table.spare if has_free_stock(table, known) else 0
    return (table.home | table.bases | spares) & ~goals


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
    return _helpers(table, known, goals) & ~wanted


@inline
def _owed_after(table: Table, card: int) -> int:
    """The cards of which one must move next, for a helper to have been of use."""
    bit = 1 << card
    if table.bases & bit:
        return KINGS
    return (pair_of(card) | other_colour(bit & table.home)) >> 4 | twins_of(bit)


@pasted
def _take(
    known: Known, search: OptionSearch, node: int, step: int, old_placings: int, old_homings: int
) -> None:
    table, card = load(search.nodes[node]), step & CARD
    if search.goals >> card & 1:
        _offer(known, search, node, step)
        return
    is_helper = step < HOME and _helpers(table, known, search.goals) >> card & 1
    owed = _owed_after(table, card) if is_helper else _ANY_CARD
    if table.spare >> card & 1:
        old_placings &= ~_OLD_DRAW  # the draw would have buried this card
    _visit(search, play_step(table, known, step), node, step, owed, old_placings, old_homings)


@inline
def _visit(
    search: OptionSearch,
    table: Table,
    parent: int,
    step: int,
    owed: int,
    old_placings: int,
    old_homings: int,
) -> None:
    """Queue a table. Its old steps are those that a table one step before it had as well."""
    cursor = table.waste << 2 | table.redeals
    key = scramble(scramble(table.up ^ cursor << 52) + table.bases) ^ scramble(
        table.home + 3 * owed
    )
    node = search.slots[key % _SLOTS]
    if node < search.size and search.nodes[node, KEY] == key:
        search.nodes[node, OLD_PLACINGS] |= old_placings
        search.nodes[node, OLD_HOMINGS] |= old_homings
    elif search.size < _MOST_NODES:
        words = search.nodes[search.size]
        store(words, table)
        words[KEY], words[PARENT], words[STEP], words[OWED] = key, parent, step, owed
        words[OLD_PLACINGS], words[OLD_HOMINGS] = old_placings, old_homings
        search.slots[key % _SLOTS] = search.size
        search.size += 1


@subroutine
def _offer(known: Known, search: OptionSearch, node: int, step: int) -> None:
    for option in range(search.count):
        if search.last_steps[option] == step and _can_wait(known, search, option, node):
            return
    if search.count < MOST_OPTIONS:
        search.origins[search.count], search.last_steps[search.count] = node, step
        search.count += 1


@inline
def _can_wait(known: Known, search: OptionSearch, option: int, node: int) -> bool:
    """Whether a node only adds to the steps of an option, so that they could follow it."""
    root, table = load(search.nodes[0]), load(search.nodes[node])
    fewer = load(search.nodes[search.origins[option]])
    cursor, its_cursor = (table.waste, table.redeals), (fewer.waste, fewer.redeals)
    if not has_free_stock(root, known) and (table.spare != fewer.spare or cursor != its_cursor):
        return False
    undone = (table.spare & ~fewer.spare) | (table.bases & ~fewer.bases)
    return undone | (root.home ^ fewer.home) & ~(root.home ^ table.home) == 0
