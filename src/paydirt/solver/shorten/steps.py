"""The steps worth trying in a short line."""

from paydirt.compiled.bits import Words, lowest_bit
from paydirt.compiled.card_sets import (
    ALL_CARDS,
    BLACK,
    KINGS,
    PACK_SIZE,
    RED,
    foundation_tops,
    lowest,
    next_home,
    whole_ranks,
)
from paydirt.compiled.decorators import inline, subroutine
from paydirt.compiled.piles import run_of
from paydirt.compiled.safe_cards import safe_cards as safe_by_colour
from paydirt.solver.shorten import MAX_PILES
from paydirt.solver.shorten.board import (
    HOME,
    OUT_OF_REACH,
    STOCK,
    WASTE,
    Setup,
    make_step,
    taps_to,
)

MAX_STEPS = PACK_SIZE * (MAX_PILES + 1)
NEVER = 1 << 10  # more taps than any card is away


@inline
def safe_cards(setup: Setup, home: int) -> int:
    red, black = (RED, BLACK) if setup.alternate_colours else (ALL_CARDS, ALL_CARDS)
    return safe_by_colour(home, red, black)


@subroutine
def nearest_safe_card(setup: Setup, board: Words) -> tuple[int, int]:
    """The nearest card that loses nothing by going home, and how many taps away it is.

    Only in draw 1 is a spare card one: otherwise playing it shifts which others come up.
    """
    ready = next_home(board[HOME]) & safe_cards(setup, board[HOME])
    for pile in range(setup.piles):
        if ready & lowest(board[pile]):
            return lowest(board[pile]), 0
    nearest, fewest = 0, NEVER
    ready &= board[STOCK] | board[WASTE] if setup.draw == 1 else 0
    while ready:
        taps, _ = taps_to(setup, board, lowest(ready))
        if OUT_OF_REACH < taps < fewest:
            nearest, fewest = lowest(ready), taps
        ready &= ready - 1
    return nearest, fewest


@subroutine
def list_steps(setup: Setup, board: Words, steps: Words) -> int:
    """Fill `steps` and return their number. None leaves a safe card lying or draws past one."""
    safe, max_taps = nearest_safe_card(setup, board)
    if not max_taps:
        steps[0] = make_step(lowest_bit(safe), HOME)
        return 1
    home = board[HOME]
    exposed = movable = welcome = 0
    for pile in range(setup.piles):
        exposed |= lowest(board[pile])
        movable |= _worth_moving(setup, board[pile], home)
        welcome |= _takes(setup, board[pile])
    spare = _within_reach(setup, board, welcome | next_home(home), max_taps)
    movable |= spare | (foundation_tops(home) if setup.take_backs else 0)
    movable &= ~(safe_cards(setup, home) & (home | next_home(home)))
    count = _add_steps(steps, 0, (exposed | spare) & next_home(home), HOME)
    seen_space = False
    for pile in range(setup.piles):
        if board[pile] or not seen_space:
            count = _add_steps(steps, count, movable & _takes(setup, board[pile]), pile)
        seen_space |= not board[pile]
    return count


@inline
def _takes(setup: Setup, pile: int) -> int:
    if not pile:
        return KINGS if setup.kings_only else ALL_CARDS
    cards = whole_ranks(lowest(pile)) >> 4
    if setup.alternate_colours:
        cards &= RED if lowest(pile) & BLACK else BLACK
    return cards


@inline
def _worth_moving(setup: Setup, pile: int, home: int) -> int:
    """A whole run, or the part of it that covers a card which could go home."""
    if not setup.moves_runs:
        return lowest(pile)
    run = run_of(pile)
    return run & ~(whole_ranks(run & ~next_home(home)) >> 4)


@inline
def _within_reach(setup: Setup, board: Words, wanted: int, max_taps: int) -> int:
    cards = 0
    wanted &= board[STOCK] | board[WASTE]
    while wanted:
        if OUT_OF_REACH < taps_to(setup, board, lowest(wanted))[0] <= max_taps:
            cards |= lowest(wanted)
        wanted &= wanted - 1
    return cards


@inline
def _add_steps(steps: Words, count: int, cards: int, place: int) -> int:
    while cards:
        steps[count] = make_step(lowest_bit(cards), place)
        count += 1
        cards &= cards - 1
    return count
