"""The next move, and why."""

from typing import NamedTuple

from paydirt.coach.deciding import Decider, Limits
from paydirt.coach.natural import begin_naturally, obvious_moves, turning_moves
from paydirt.coach.plan import Plan, step_of, winning_line, winning_tail
from paydirt.coach.reasons import reason_for
from paydirt.players import suggest
from paydirt.rules import Move, Position, Sight, play
from paydirt.solver import Verdict
from paydirt.solver.budget import Stop

# Enough to find most wins, and too few for a player to notice.
_SECOND_THOUGHT_NODES = 50_000
_UNDECIDED = "The solver ran out of time, so it does not know whether this game can be won."


class Hint(NamedTuple):
    """A move that keeps the game winnable or, if the verdict is unknown, a guess."""

    verdict: Verdict
    move: Move | None
    reason: str
    plan: Plan = ()  # wins from here, beginning with this move


_WON = Hint(Verdict.WINNABLE, None, "The game is won.")


def hint_from_plan(position: Position, plan: Plan) -> Hint | None:
    """A hint that needs no search, if the plan still wins from here."""
    if position.is_won:
        return _WON
    if (tail := winning_tail(position, plan)) is None:
        return None
    ahead, line = begin_naturally(position, *tail)
    return Hint(Verdict.WINNABLE, line[0], reason_for(position, line), ahead)


def looks_odd(position: Position, given: Hint) -> bool:
    """Whether a hint passes over a card that could be turned up, so `hint` may do better."""
    return bool(turning_moves(position)) and given.move not in obvious_moves(position)


def hint(position: Position, known: Plan, limits: Limits, stop: Stop | None = None) -> Hint:
    """A hint that sees the face-down cards. It keeps to a known plan that still wins."""
    decider = Decider(limits, stop)
    found = hint_from_plan(position, known)
    if found is None:
        verdict, plan = decider.decide(position)
        if verdict is Verdict.UNWINNABLE:
            return Hint(verdict, None, "This game can no longer be won from here.")
        found = hint_from_plan(position, plan)
    if found is None:
        return Hint(Verdict.UNKNOWN, None, _UNDECIDED)
    if looks_odd(position, found):
        return _turn_up_instead(position, decider) or found
    return found


def _turn_up_instead(position: Position, decider: Decider) -> Hint | None:
    """A new plan that begins by turning up a card. That cannot be undone, so it adds no cycle."""
    for move in turning_moves(position):
        rest = decider.decide(play(position, move), nodes=_SECOND_THOUGHT_NODES).plan
        ahead = (step_of(position, move), *rest)
        if rest and (line := winning_line(position, ahead)):
            return Hint(Verdict.WINNABLE, move, reason_for(position, line), ahead)
    return None


def fair_hint(sight: Sight) -> Hint:
    """The move of the computer player. Neither it nor its reason can use a card that is unknown."""
    position = sight.imagine()
    if position.is_won:
        return _WON
    if (move := suggest(sight)) is None:
        return Hint(Verdict.UNKNOWN, None, "The computer player sees nothing more to try.")
    return Hint(Verdict.UNKNOWN, move, reason_for(position, [move], sight.unseen_cards))


def as_guess(fair: Hint) -> Hint:
    """The computer player's move, offered in place of a hint that ran out of time."""
    guess = f" This is a guess. {fair.reason}" if fair.move else ""
    return fair._replace(reason=_UNDECIDED + guess)
