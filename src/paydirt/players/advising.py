"""What to do in a position from elsewhere, of which some cards may be unknown."""

import time
from collections import deque
from dataclasses import dataclass
from itertools import permutations

from paydirt.players.expert.weighing import prospect, shows
from paydirt.players.playthrough import warm_up
from paydirt.rules import Cards, Move, Position, Sight, legal_moves, play, under_the_run
from paydirt.solver import DEFAULT_MEMORY_MB, Verdict, solve
from paydirt.solver.budget import Stop, check_limits

_SEED = 0  # as in `autoplay`, whose games this advice repeats
_MOST_TO_ARRANGE = 4  # unknown cards, for every order of them to be solved
_MOST_POSITIONS = 2000  # in looking for any way to one more card


@dataclass(frozen=True, slots=True)
class Advice:
    verdict: Verdict  # unknown, unless it holds however the unknown cards lie
    moves: tuple[Move, ...]  # only the last may show an unknown card; none when all is lost or won
    chance: float | None  # of a win by this advice; None if a search with every card known ran out


def advise(
    sight: Sight,
    fanned: bool,
    seconds: float,
    memory_mb: int = DEFAULT_MEMORY_MB,
    stop: Stop | None = None,
) -> Advice:
    """`fanned` says whether a draw shows all of its cards, or only the top one."""
    check_limits(seconds, None, memory_mb, stop)
    if not sight.unseen:
        solution = solve(sight.imagine(), seconds=seconds, memory_mb=memory_mb, stop=stop)
        chance = {Verdict.WINNABLE: 1.0, Verdict.UNWINNABLE: 0.0}.get(solution.verdict)
        return Advice(solution.verdict, solution.moves, chance)
    warm_up(sight.rules)
    fanned = fanned or sight.rules.draw == 1
    verdict = _verdict(sight, seconds, memory_mb, stop)
    if verdict is Verdict.UNWINNABLE:
        return Advice(verdict, (), 0.0)
    moves, chance = prospect(sight, _SEED, fanned=fanned, stop=stop)
    if not (moves and chance):
        way = _way_to_a_card(sight, fanned)
        if way == ():
            return Advice(Verdict.UNWINNABLE, (), 0.0)
        moves = moves or way or ()
    return Advice(verdict, moves, 1.0 if _plays_itself(sight) else round(chance, 3))


def _verdict(sight: Sight, seconds: float, memory_mb: int, stop: Stop | None) -> Verdict:
    if _plays_itself(sight):
        return Verdict.WINNABLE
    if sight.unseen > _MOST_TO_ARRANGE:
        return Verdict.UNKNOWN
    verdicts, began = set(), time.monotonic()
    for order in permutations(sight.unseen_cards):
        left = max(seconds - (time.monotonic() - began), 0)
        position = _arranged(sight, order)
        solution = solve(position, seconds=left, memory_mb=memory_mb, shorten=False, stop=stop)
        verdicts.add(solution.verdict)
        if len(verdicts) > 1 or Verdict.UNKNOWN in verdicts:
            return Verdict.UNKNOWN
    return verdicts.pop()


def _plays_itself(sight: Sight) -> bool:
    """With only runs left, and every spare card in reach, the lowest can always go home."""
    rules = sight.rules
    is_open = rules.has_stock and rules.draw == 1 and rules.passes is None
    are_runs = not any(sight.face_down) and not any(under_the_run(p, rules) for p in sight.piles)
    return is_open and are_runs


def _arranged(sight: Sight, order: Cards) -> Position:
    left = iter(order)
    places = (*sight.piles, sight.stock, sight.waste)
    *piles, stock, waste = (tuple(card or next(left) for card in cards) for cards in places)
    return sight.imagine()._replace(piles=tuple(piles), stock=stock, waste=waste)


def _way_to_a_card(sight: Sight, fanned: bool) -> tuple[Move, ...] | None:
    """A shortest line that shows an unknown card, or None if that is too far to seek.

    An empty line proves the game lost, however those cards lie, since a win would show them all.
    """
    start, unknown = sight.imagine(), frozenset(sight.unseen_cards)
    queue: deque[tuple[Position, tuple[Move, ...]]] = deque([(start, ())])
    seen = {_state(start)}
    while queue:
        if len(seen) > _MOST_POSITIONS:
            return None
        position, line = queue.popleft()
        for move in legal_moves(position):
            if shows(position, move, unknown, fanned=fanned):
                return (*line, move)
            if (state := _state(after := play(position, move))) not in seen:
                seen.add(state)
                queue.append((after, (*line, move)))
    return ()


def _state(position: Position) -> object:
    piles = frozenset(zip(position.piles, position.face_down, strict=True))
    return piles, position.stock, position.waste, position.reserve, position.redeals_left
