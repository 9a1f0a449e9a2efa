"""The steps that the search tries. A step is one card's move, after the moves that prepare it.

It is written like a move, with all of its cards in one set.
"""

from paydirt.compiled.bits import Words, count_bits, highest_bit, lowest_bit
from paydirt.compiled.card_sets import (
    CLUBS,
    above_lowest,
    foundation_tops,
    lowest,
    next_home,
    ranks_of,
    whole_ranks,
)
from paydirt.compiled.decorators import inline, subroutine
from paydirt.solver.garden import PILES
from paydirt.solver.garden.board import (
    BOUQUET,
    COUNTS,
    HOME,
    exposed,
    make_move,
    move_card,
    read_move,
)

# A pile's card goes home in up to four ways. With four foundation cards, ten can go to a pile,
# and each foundation card at most doubles the bridges.
MAX_STEPS = 4 * PILES + (PILES + 4) * PILES * 2**4


@inline
def safe_cards(home: int) -> int:
    """Rule "safe cards": rank r goes home, and stays, once every foundation has reached r - 2.

    All that it could hold is a card of rank r - 1, and that can go home instead.
    """
    return ~(above_lowest(~home) << 4)


@subroutine
def play_step(board: Words, step: int, layers: Words, trail: Words) -> None:
    """Play a step, and then the safe cards."""
    cards, source, target = read_move(step)
    while cards:
        # Foundations build up, and piles down.
        rank = whole_ranks(lowest(cards) if target == HOME else 1 << highest_bit(cards))
        card = cards & rank
        cards ^= card
        origin = source if not cards else HOME if card & board[HOME] else BOUQUET
        move_card(board, make_move(card, origin, target), layers, trail)
    while True:
        move = _safe_move(board)
        if not move:
            return
        move_card(board, move, layers, trail)


@inline
def _safe_move(board: Words) -> int:
    """The move of a safe card that can only be in one place, or 0."""
    ready = next_home(board[HOME]) & safe_cards(board[HOME])
    seen = 0
    for place in range(HOME):
        ready &= ~(seen & board[place])
        seen |= board[place]
    for place in range(HOME if ready & seen else 0):
        cards = ready & (board[place] if place == BOUQUET else exposed(board[place]))
        if cards:
            return make_move(lowest(cards), place, HOME)
    return 0


@subroutine
def list_steps(board: Words, piles: int, steps: Words) -> int:
    """Fill `steps` and return their number.

    Rule "lazy take-backs": a foundation card comes back only as a bridge, or to uncover one that
    could be a bridge for an exposed card. Until then it is no less use at home.
    """
    unsafe = board[HOME] & ~safe_cards(board[HOME])
    tops = foundation_tops(unsafe)
    count = in_play = 0
    for pile in range(PILES):
        if board[pile]:
            in_play |= exposed(board[pile])
            count = _add_steps_home(board, pile, steps, count)
            count = _add_steps_to_piles(
                board, piles, exposed(board[pile]), pile, tops, steps, count
            )
    lids = tops & (unsafe & above_lowest(in_play)) << 4
    while lids:
        count = _add_steps_to_piles(board, piles, lowest(lids), HOME, tops, steps, count)
        lids &= lids - 1
    return count


@inline
def _add_steps_home(board: Words, pile: int, steps: Words, count: int) -> int:
    """Rule "lazy home": a bouquet card goes home only when a tableau card follows it there.

    Until then it is as much in play in the bouquet, and it covers no foundation card.
    """
    choices = exposed(board[pile])
    while choices:
        card = lowest(choices)
        choices ^= card
        earlier = CLUBS << (lowest_bit(card) & 3) & (card - 1) & ~board[HOME]
        if not earlier & ~board[BOUQUET] and _can_be(board, pile, card, earlier):
            steps[count] = make_move(card | earlier, pile, HOME)
            count += 1
    return count


@inline
def _can_be(board: Words, source: int, card: int, earlier: int) -> bool:
    """Whether naming these cards leaves a card for every other place, as a merged board may not."""
    for pile in range(PILES):
        run = board[pile] & ~whole_ranks(card) if pile == source else board[pile]
        if ranks_of(run & ~card & ~earlier) != ranks_of(run):
            return False
    rank = whole_ranks(card)
    return bool(count_bits(board[BOUQUET] & rank & ~card) * ranks_of(card) >= board[COUNTS] & rank)


@inline
def _add_steps_to_piles(
    board: Words, piles: int, card: int, source: int, tops: int, steps: Words, count: int
) -> int:
    higher = above_lowest(card)
    for pile in range(piles):
        steps[count] = make_move(card, source, pile)
        if not board[pile]:
            # The piles are sorted, so only spaces follow, and one is as good as another.
            # Rule "bare spaces": no bridge starts in a space, which takes the card without it.
            return count + 1
        if lowest(board[pile]) & higher:
            gap = higher & (ranks_of(lowest(board[pile])) - 1)
            count = _add_bridges(board[BOUQUET] & gap, tops & gap, gap, steps, count)
    return count


@inline
def _add_bridges(bouquet: int, tops: int, gap: int, steps: Words, count: int) -> int:
    """Add the step at `count` once for each way to fill the ranks between card and pile.

    Rule "lazy bouquet": a bouquet card comes down only as a bridge for a card that moves at once.
    Until something lies on it, it only covers a card and could as well have waited.
    """
    if gap != whole_ranks(bouquet | tops):
        return count
    steps[count] |= bouquet
    end = count + 1
    while tops:
        rank = whole_ranks(lowest(tops))
        ways = end - count
        for way in range(count, count + ways):
            step, choices = steps[way] & ~rank, tops & rank
            if not bouquet & rank:
                steps[way] = step | lowest(choices)
                choices &= choices - 1
            while choices:
                steps[end] = step | lowest(choices)
                end += 1
                choices &= choices - 1
        tops &= ~rank
    return end
