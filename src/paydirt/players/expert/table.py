"""What the player knows, as sets of cards. As in the solver, slides between twins are free."""

from typing import Any, NamedTuple

import numpy as np

from paydirt.compiled.bits import Words, count_bits, lowest_bit, scramble
from paydirt.compiled.card_sets import ALL_CARDS, KINGS
from paydirt.compiled.decorators import inline
from paydirt.compiled.stock import is_like_a_fresh_pass, reach
from paydirt.compiled.twin_sets import below, foundation_tops, safe_cards, with_a_free_place

# A step is a card's number, which goes to the tableau unless HOME is added, or else DRAW.
CARD = 63
HOME = 64
DRAW = 128

UNLIMITED = 3  # as a count of redeals, which no game has


class Table(NamedTuple):
    up: int  # face up on the tableau
    bases: int  # each pile's deepest face-up card, but for a king in a space
    home: int
    spare: int  # the seen cards of the stock, waste and reserve
    places: int  # which places of the stock's order hold those
    waste: int  # its size
    redeals: int
    unturned: int


TABLE_WORDS = len(Table._fields)

# What stays true of a card once it has been seen, and the rules. Records pass as one pointer.
KNOWN = np.dtype(
    [
        ("piles", np.int64),
        ("draw", np.int64),
        ("stock_size", np.int64),
        ("depth", np.int64, 52),  # how many face-down cards are under a base
        ("beneath", np.int64, 52),  # where in a guess the first of them is
        ("place", np.int64, 52),  # of a spare card, in the stock's order
        ("order", np.int64, 52),  # the card at each place
        ("drawn", np.int64, 53),  # a hash of the cards drawn, by how many are left unturned
    ]
)
Known = Any


@inline
def load(words: Words) -> Table:
    return Table(words[0], words[1], words[2], words[3], words[4], words[5], words[6], words[7])


@inline
def store(words: Words, table: Table) -> None:
    words[0], words[1], words[2], words[3], words[4], words[5], words[6], words[7] = table


@inline
def unseen_cards(table: Table) -> int:
    return ALL_CARDS & ~(table.up | table.home | table.spare)


@inline
def has_free_stock(table: Table, known: Known) -> bool:
    """Whether every spare card can be had at any time, at no price."""
    return bool(known.draw == 1 and table.redeals == UNLIMITED)


@inline
def is_as_good_as_won(table: Table, known: Known) -> bool:
    return unseen_cards(table) == 0 and (table.spare == 0 or has_free_stock(table, known))


@inline
def open_pairs(table: Table) -> int:
    """Both cards of each pair of twins of which one has nothing on it."""
    return with_a_free_place(table.up, table.bases)


@inline
def count_spaces(table: Table, known: Known) -> int:
    return int(known.piles) - count_bits(table.bases | table.up & KINGS)


@inline
def over_face_down_cards(table: Table, known: Known) -> int:
    cards, bases = 0, table.bases
    while bases:
        card = lowest_bit(bases)
        bases &= bases - 1
        cards |= (known.depth[card] > 0) << card
    return cards


@inline
def may_come_back(table: Table) -> int:
    return foundation_tops(table.home) & ~safe_cards(table.home)


@inline
def stock_index(table: Table, known: Known, card: int) -> int:
    """How many spare cards are drawn before this one in a pass."""
    return count_bits(table.places & below(known.place[card]))


@inline
def stock_reach(table: Table, known: Known) -> tuple[int, int]:
    """The stock indices that drawing brings to the top in this pass, and in the next."""
    this_pass, next_pass = reach(count_bits(table.places), table.waste, known.draw)
    return this_pass, next_pass if table.redeals > 0 and table.unturned == 0 else 0


@inline
def in_reach(table: Table, known: Known, cards: int) -> int:
    """Those of these spare cards that can be played without a new card being turned."""
    if has_free_stock(table, known) and table.unturned == 0:
        return cards
    this_pass, next_pass = stock_reach(table, known)
    reached = 0
    while cards:
        card = lowest_bit(cards)
        cards &= cards - 1
        reached |= ((this_pass | next_pass) >> stock_index(table, known, card) & 1) << card
    return reached


@inline
def play_step(table: Table, known: Known, step: int) -> Table:
    """The table after a step, before `show` turns any new card."""
    if step == DRAW:
        return table
    card = step & CARD
    bit = 1 << card
    up, bases, home, spare, places, waste, redeals, unturned = table
    if spare & bit:
        index = stock_index(table, known, card)
        if redeals != UNLIMITED:
            redeals -= 1 - (stock_reach(table, known)[0] >> index & 1)
        waste = index
        places ^= 1 << known.place[card]
        is_free = redeals == UNLIMITED and unturned == 0
        if is_free and is_like_a_fresh_pass(count_bits(places), waste, known.draw):
            waste = 0
    up, home = (up & ~bit, home | bit) if step & HOME else (up | bit, home & ~bit)
    return Table(up, bases & ~bit, home, spare & ~bit, places, waste, redeals, unturned)


@inline
def depth_uncovered(known: Known, step: int) -> int:
    """How many face-down cards the pile has that an option's last step uncovers, if any."""
    return 0 if step == DRAW else int(known.depth[step & CARD])


@inline
def show(table: Table, known: Known, step: int, guess: Words) -> Table:
    """Turn the cards that an option's last step shows. Only this and a look read a guess."""
    if step == DRAW:
        return _draw(table, known, guess)
    if known.depth[step & CARD] == 0:
        return table
    return turn_up(table, known, guess, known.beneath[step & CARD], known.depth[step & CARD] - 1)


@inline
def look_through(table: Table, known: Known, guess: Words) -> Table:
    """With unlimited passes, see the rest of the stock before anything else."""
    while table.unturned and table.redeals == UNLIMITED:
        table = _draw(table, known, guess)
    return table


@inline
def turn_up(table: Table, known: Known, guess: Words, index: int, depth: int) -> Table:
    card = guess[index]
    known.depth[card] = depth
    known.beneath[card] = index + 1
    up, bases, home, spare, places, waste, redeals, unturned = table
    bases |= 1 << card & (ALL_CARDS if depth else ~KINGS)
    return Table(up | 1 << card, bases, home, spare, places, waste, redeals, unturned)


@inline
def _draw(table: Table, known: Known, guess: Words) -> Table:
    up, bases, home, spare, places, waste, redeals, unturned = table
    for _ in range(min(known.draw, unturned)):
        place = known.stock_size - unturned
        unturned -= 1
        card = guess[unturned]
        known.order[place], known.place[card], known.depth[card] = card, place, 0
        known.drawn[unturned] = scramble(known.drawn[unturned + 1] + card + 1)
        spare |= 1 << card
        places |= 1 << place
        waste += 1
    if redeals == UNLIMITED and unturned == 0:
        waste = 0
    return Table(up, bases, home, spare, places, waste, redeals, unturned)
