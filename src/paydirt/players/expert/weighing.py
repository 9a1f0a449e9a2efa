"""The expert's line and its chance at any sight, such as one from a game played elsewhere.

The compiled player knows no face-down card, and every card that has been drawn. For other sights
the unknown cards are guessed many times. Each guess proposes a line, cut short where it would first
need the guess, and the line that does best over all the guesses is played.
"""

from collections.abc import Callable, Iterable, Set
from functools import partial
from random import Random
from statistics import fmean
from typing import NamedTuple

from paydirt import solver
from paydirt.players.expert.driver import plan
from paydirt.players.expert.judging import Effort, chances
from paydirt.players.expert.races import Race
from paydirt.players.expert.salvage import Moves
from paydirt.rules import DRAW, Card, Move, Position, Sight, play, play_all, stock_turns
from paydirt.solver import Verdict
from paydirt.solver.budget import Stop

_GUESSES = 24
_PROPOSERS = 6  # of those guesses
_GUESS_NODES = 40_000
# With no more unknown than this, knowing the others is worth more than the network's caution.
_FEW_UNKNOWN = 8


class Prospect(NamedTuple):
    moves: Moves  # none if the player sees no way on
    chance: float


class _Judge(NamedTuple):
    propose: Callable[[Position], Moves]
    rate: Callable[[Position], float]


def prospect(sight: Sight, seed: int, *, fanned: bool, stop: Stop | None = None) -> Prospect:
    """At a sight with an unknown card. `fanned` says whether a draw shows all its cards."""
    position, unknown = sight.imagine(), frozenset(sight.unseen_cards)
    hidden = _face_down(position)
    if unknown in (hidden, hidden | set(position.stock)) and (fanned or not sight.unturned):
        return Prospect(plan(sight, seed, stop), chances(sight).chance)
    guesses = [sight.imagine(Random(seed * _GUESSES + guess)) for guess in range(_GUESSES)]
    if sight.unseen <= _FEW_UNKNOWN and not hidden <= unknown:
        judge = _Judge(partial(_winning_line, stop=stop), partial(_is_winnable, stop=stop))
    else:
        blind = partial(_as_the_player_sees, unknown=unknown, fanned=fanned)
        # With unlimited passes the network has only learned to rate a stock that it has seen.
        rated = partial(blind, unknown=frozenset()) if sight.rules.passes is None else blind
        judge = _Judge(
            lambda guess: _way_on(blind(guess), seed, stop),
            lambda guess: chances(rated(guess), Effort.GLANCE).chance,
        )
    cut = partial(_until_shown, unknown=unknown, fanned=fanned)
    lines = [_free_look(position, unknown, fanned)]
    for guess in guesses:
        if lines[0] or sum(map(bool, lines)) >= _PROPOSERS:
            break
        lines.append(cut(guess, judge.propose(guess)))
    prospects = [
        Prospect(line, fmean(judge.rate(play_all(guess, line)) for guess in guesses))
        for line in sorted(dict.fromkeys(filter(None, lines)), key=len)
    ]
    return max(prospects, key=lambda each: each.chance, default=Prospect((), 0.0))


def shows(before: Position, move: Move, unknown: Set[Card], *, fanned: bool) -> bool:
    """Whether a move lets the player see an unknown card."""
    after = play(before, move)
    drawn = before.stock[: before.rules.draw] if fanned and move is DRAW else ()
    tops = (cards[-1] for cards in (*after.piles, after.waste) if cards)
    return not unknown.isdisjoint((*drawn, *tops))


def _until_shown(
    position: Position, line: Iterable[Move], unknown: Set[Card], fanned: bool
) -> Moves:
    moves = []
    for move in line:
        moves.append(move)
        if shows(position, move, unknown, fanned=fanned):
            break
        position = play(position, move)
    return tuple(moves)


def _free_look(position: Position, unknown: Set[Card], fanned: bool) -> Moves:
    """The turns of the stock that show an unknown card, if going round it gives nothing up."""
    rules = position.rules
    if rules.passes is not None or (position.stock and len(position.waste) % rules.draw):
        return ()
    *_, (turns, _) = stock_turns(position)
    line = _until_shown(position, turns, unknown, fanned)
    is_a_look = line and shows(play_all(position, line[:-1]), line[-1], unknown, fanned=fanned)
    return line if is_a_look else ()


def _as_the_player_sees(guess: Position, unknown: Set[Card], fanned: bool) -> Sight:
    """The stock counts as unturned while drawing on would show an unknown card."""
    stock, draw = guess.stock, guess.rules.draw
    coming = stock if fanned else (*stock[draw - 1 :: draw], *stock[-1:])
    return Sight.hiding(guess, _face_down(guess).union(() if unknown.isdisjoint(coming) else stock))


def _face_down(position: Position) -> frozenset[Card]:
    piles = zip(position.piles, position.face_down, strict=True)
    return frozenset(card for pile, down in piles for card in pile[:down])


def _way_on(sight: Sight, seed: int, stop: Stop | None) -> Moves:
    from paydirt.players.expert.planning import way_forward

    if sight.unseen:
        return way_forward(sight, seed, Race(_GUESS_NODES))
    return _winning_line(sight.imagine(), stop)


def _winning_line(position: Position, stop: Stop | None) -> Moves:
    return solver.solve(position, nodes=_GUESS_NODES, stop=stop).moves


def _is_winnable(position: Position, stop: Stop | None) -> float:
    solution = solver.solve(position, nodes=_GUESS_NODES, shorten=False, stop=stop)
    return float(solution.verdict is Verdict.WINNABLE)
