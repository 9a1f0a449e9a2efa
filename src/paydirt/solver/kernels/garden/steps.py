"""The steps that the search tries. A step is one card's move with the bouquet moves it needs.

As a word, a step is the set of cards that move and, in the high bits, the pile they go to or HOME.
"""

from paydirt.solver.kernels.bits import Words, count_bits, lowest_bit
from paydirt.solver.kernels.compiler import inline, subroutine
from paydirt.solver.kernels.garden.board import BOUQUET, HOME, PILES
from paydirt.solver.kernels.runs import (
    ACES,
    CLUBS,
    PACK_SIZE,
    above_lowest,
    foundation_tops,
    lift,
    lowest,
    next_home,
    run_of,
    whole_ranks,
)

# Ten cards can move, each home or to six piles, and 16 cards make at most 324 bridges.
MAX_STEPS = 10 * (1 + PILES * 324)


@inline
def safe_cards(home: int) -> int:
    """Rule "safe cards": rank r goes home, and stays, once every foundation has reached r - 2.

    All that it could hold is a card of rank r - 1, and that can go home instead.
    """
    return ~(above_lowest(~home) << 4)


@inline
def exposed_cards(board: Words) -> int:
    cards = 0
    for pile in range(PILES):
        cards |= lowest(board[pile])
    return cards


@inline
def take(board: Words, cards: int, layout: Words) -> None:
    """Pick up cards that are in play, wherever they lie."""
    for pile in range(PILES):
        if board[pile] & cards:
            board[pile] = lift(board[pile], cards, layout)
    board[BOUQUET] &= ~cards
    board[HOME] &= ~cards


@inline
def play_step(board: Words, step: int, layout: Words) -> None:
    take(board, run_of(step), layout)
    board[step >> PACK_SIZE] |= run_of(step)


@inline
def play_safe_cards(board: Words, layout: Words) -> None:
    while True:
        home = board[HOME]
        cards = (exposed_cards(board) | board[BOUQUET]) & next_home(home) & safe_cards(home)
        if not cards:
            return
        play_step(board, cards | HOME << PACK_SIZE, layout)


@subroutine
def list_steps(board: Words, steps: Words) -> int:
    """Fill `steps` and return their number."""
    count = 0
    for pile in range(PILES):
        if board[pile]:
            count = _add_step_home(board, lowest(board[pile]), steps, count)
    cards = exposed_cards(board) | foundation_tops(board[HOME]) & ~safe_cards(board[HOME])
    while cards:
        count = _add_steps_to_piles(board, lowest(cards), steps, count)
        cards &= cards - 1
    return count


@inline
def _add_step_home(board: Words, card: int, steps: Words, count: int) -> int:
    """Rule "lazy home": a bouquet card goes home only when a tableau card follows it there.

    Until then it is as much in play in the bouquet, and it covers no foundation card.
    """
    earlier = CLUBS << (lowest_bit(card) & 3) & (card - 1) & ~board[HOME]
    if earlier & ~board[BOUQUET]:
        return count
    steps[count] = card | earlier | HOME << PACK_SIZE
    return count + 1


@inline
def _add_steps_to_piles(board: Words, card: int, steps: Words, count: int) -> int:
    higher = above_lowest(card)
    for pile in range(PILES):
        if not board[pile]:
            # The piles are sorted, so only spaces follow, and one is as good as another.
            # Rule "bare spaces": no bridge starts in a space, which takes the card without it.
            steps[count] = card | pile << PACK_SIZE
            return count + 1
        top = lowest(board[pile])
        if top & higher:
            gap = higher & (top - 1) & ~whole_ranks(top)
            count = _add_bridges(board[BOUQUET], gap, card | pile << PACK_SIZE, steps, count)
    return count


@inline
def _add_bridges(bouquet: int, gap: int, step: int, steps: Words, count: int) -> int:
    """Add the step once for each way to fill the ranks of the gap from the bouquet.

    Rule "lazy bouquet": a bouquet card comes down only as a bridge for a card that moves at once.
    Until something lies on it, it only covers a card and could as well have waited.
    """
    if gap & ~whole_ranks(bouquet):
        return count
    steps[count] = step
    ways = 1
    while gap:
        rank = lowest(gap) * ACES
        gap &= ~rank
        choices = bouquet & rank
        for choice in range(count_bits(choices) - 1, -1, -1):
            for way in range(ways):
                steps[count + choice * ways + way] = steps[count + way] | lowest(choices)
            choices &= choices - 1
        ways *= count_bits(bouquet & rank)
    return count + ways
