"""The steps worth trying in a short line."""

from paydirt.solver.kernels.bits import Words, lowest_bit
from paydirt.solver.kernels.compiler import inline, subroutine
from paydirt.solver.kernels.runs import (
    ACES,
    ALL_CARDS,
    CLUBS,
    PACK_SIZE,
    foundation_tops,
    lowest,
    next_home,
    run_of,
    whole_ranks,
)
from paydirt.solver.kernels.shorten.board import (
    HOME,
    MAX_PILES,
    OUT_OF_REACH,
    STOCK,
    WASTE,
    Game,
    make_step,
    reach,
)

MAX_STEPS = PACK_SIZE * (MAX_PILES + 1)
NEVER = 1 << 10  # more taps than any card is away

_BLACK = CLUBS * 0b1001
_RED = CLUBS * 0b0110
_KINGS = ACES << PACK_SIZE - 4


@inline
def safe_cards(game: Game, home: int) -> int:
    """The cards that need hold nothing any more: whatever builds on them can go home instead."""
    missing = run_of(~home)
    if not game.alternate_colours:
        return ~(whole_ranks(-lowest(missing)) << 8)
    black, red = whole_ranks(-lowest(missing & _BLACK)), whole_ranks(-lowest(missing & _RED))
    return ~(_RED & black << 8 | _BLACK & red << 8 | (black | red) << 12)


@subroutine
def nearest_safe_card(game: Game, board: Words) -> tuple[int, int]:
    """The nearest card that loses nothing by going home, and how many taps away it is.

    In draw 3 no spare card is one, since playing it shifts which others come up.
    """
    ready = next_home(board[HOME]) & safe_cards(game, board[HOME])
    for pile in range(game.piles):
        if ready & lowest(board[pile]):
            return lowest(board[pile]), 0
    nearest, fewest = 0, NEVER
    ready &= board[STOCK] | board[WASTE] if game.draw == 1 else 0
    while ready:
        taps, _ = reach(game, board, lowest(ready))
        if OUT_OF_REACH < taps < fewest:
            nearest, fewest = lowest(ready), taps
        ready &= ready - 1
    return nearest, fewest


@subroutine
def list_steps(game: Game, board: Words, steps: Words) -> int:
    """Fill `steps` and return their number. None leaves a safe card lying or draws past one."""
    safe, max_taps = nearest_safe_card(game, board)
    if not max_taps:
        steps[0] = make_step(lowest_bit(safe), HOME)
        return 1
    home = board[HOME]
    exposed = movable = welcome = 0
    for pile in range(game.piles):
        exposed |= lowest(board[pile])
        movable |= _worth_moving(game, board[pile], home)
        welcome |= _takes(game, board[pile])
    spare = _within_reach(game, board, welcome | next_home(home), max_taps)
    movable |= spare | foundation_tops(home)
    movable &= ~(safe_cards(game, home) & (home | next_home(home)))
    count = _add_steps(steps, 0, (exposed | spare) & next_home(home), HOME)
    seen_space = False
    for pile in range(game.piles):
        if board[pile] or not seen_space:
            count = _add_steps(steps, count, movable & _takes(game, board[pile]), pile)
        seen_space |= not board[pile]
    return count


@inline
def _takes(game: Game, pile: int) -> int:
    if not pile:
        return _KINGS if game.kings_only else ALL_CARDS
    cards = whole_ranks(lowest(pile)) >> 4
    if game.alternate_colours:
        cards &= _RED if lowest(pile) & _BLACK else _BLACK
    return cards


@inline
def _worth_moving(game: Game, pile: int, home: int) -> int:
    """A whole run, or the part of it that covers a card which could go home."""
    if not game.moves_runs:
        return lowest(pile)
    run = run_of(pile)
    return run & ~(whole_ranks(run & ~next_home(home)) >> 4)


@inline
def _within_reach(game: Game, board: Words, wanted: int, max_taps: int) -> int:
    cards = 0
    wanted &= board[STOCK] | board[WASTE]
    while wanted:
        if OUT_OF_REACH < reach(game, board, lowest(wanted))[0] <= max_taps:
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
