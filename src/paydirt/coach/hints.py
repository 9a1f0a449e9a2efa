"""The next move, and why."""

from typing import NamedTuple

from paydirt.coach.natural import begin_naturally
from paydirt.coach.plan import Plan, find_place
from paydirt.coach.reasons import reason_for
from paydirt.coach.search import Limits, Search
from paydirt.game import Game
from paydirt.players import Sight, suggest
from paydirt.rules import Move, Position
from paydirt.solver import Verdict
from paydirt.solver.budget import Stop

_UNDECIDED = "The solver ran out of time, so it does not know whether this game can be won."


class Hint(NamedTuple):
    """A move that keeps the game winnable or, if the verdict is unknown, a guess."""

    verdict: Verdict
    move: Move | None
    reason: str
    plan: Plan = ()  # to keep with the game, for the next hint


_WON = Hint(Verdict.WINNABLE, None, "The game is won.")


def hint_from_plan(position: Position, plan: Plan) -> Hint | None:
    """A hint that needs no search, if the plan still wins from here."""
    if position.is_won:
        return _WON
    if (place := find_place(position, plan)) is None:
        return None
    done, line = place
    ahead, line = begin_naturally(position, plan[done:], line)
    return Hint(Verdict.WINNABLE, line[0], reason_for(position, line), plan[:done] + ahead)


def hint(game: Game, limits: Limits, stop: Stop | None = None) -> Hint:
    """A hint from a new search, which sees the face-down cards."""
    verdict, plan = Search(limits, stop).decide(game.position)
    if verdict is Verdict.UNWINNABLE:
        return Hint(verdict, None, "This game can no longer be won from here.")
    if found := hint_from_plan(game.position, plan):
        return found
    guess = fair_hint(game, stop)
    if guess.move is None:
        return guess._replace(reason=_UNDECIDED)
    return guess._replace(reason=f"{_UNDECIDED} This is a guess. {guess.reason}")


def fair_hint(game: Game, stop: Stop | None = None) -> Hint:
    """The move of the computer player, which sees only what the player has seen."""
    if game.position.is_won:
        return _WON
    is_wanted = stop is None or not stop.is_set()
    move = suggest(Sight.of(game.start, game.moves)) if is_wanted else None
    if move is None:
        return Hint(Verdict.UNKNOWN, None, "The computer player sees nothing more to try.")
    return Hint(Verdict.UNKNOWN, move, reason_for(game.position, [move]))
