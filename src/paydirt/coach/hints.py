"""The next move, and why."""

from collections.abc import Collection
from typing import NamedTuple

from paydirt.coach.deciding import Decider, Limits
from paydirt.coach.leaving import reasons_to_leave
from paydirt.coach.natural import natural_way, obvious_moves, turning_moves
from paydirt.coach.plan import (
    ALL_HOME,
    Line,
    Plan,
    leading_turns,
    step_of,
    winning_line,
    winning_tail,
)
from paydirt.coach.reasons import reason_for
from paydirt.coach.sentences import say
from paydirt.players import suggest_line
from paydirt.rules import Card, Move, Position, Sight, play
from paydirt.solver import Goal, Verdict
from paydirt.solver.budget import Stop
from paydirt.words import Message

# Enough to find most wins, and too few for a player to notice.
_SECOND_THOUGHT_NODES = 50_000


class Hint(NamedTuple):
    """The way to the next card move. If the verdict is unknown, it is a guess."""

    verdict: Verdict
    moves: Line  # they stop short at a draw that shows a new card
    sentences: tuple[Message, ...]
    plan: Plan = ()  # wins from here

    @property
    def move(self) -> Move | None:
        return self.moves[0] if self.moves else None

    @property
    def reason(self) -> str:
        return " ".join(map(str, self.sentences))


def without_a_move(verdict: Verdict, code: str) -> Hint:
    return Hint(verdict, (), (say(code),))


def hint_from_plan(position: Position, plan: Plan, losing: Collection[Move] = ()) -> Hint | None:
    """A hint that needs no search, if the plan still wins from here."""
    if position.is_won:
        return without_a_move(Verdict.WINNABLE, "won")
    if (tail := winning_tail(position, plan)) is None:
        return None
    ahead, line = natural_way(position, *tail, ALL_HOME)
    return Hint(Verdict.WINNABLE, *told(position, line, losing=losing), ahead)


def told(
    position: Position,
    line: Line,
    unseen: Collection[Card] | None = None,
    losing: Collection[Move] = (),
) -> tuple[Line, tuple[Message, ...]]:
    """As much of a line as one hint gives, and what is said for it."""
    unseen = Sight.of(position).unseen_cards if unseen is None else unseen
    sentences = [reason_for(position, line, unseen)]
    leaving = reasons_to_leave(position, line, unseen, losing)
    turns = leading_turns(line)
    for made, turn in enumerate(turns, 1):
        drawn = position.stock[: position.rules.draw]
        if any(card in unseen for card in drawn):
            return line[:made], (*sentences, *leaving)
        position = play(position, turn)
    if turns and (rest := line[len(turns) :]):
        sentences.append(reason_for(position, rest, unseen))
    return line[: len(turns) + 1], (*sentences, *leaving)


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
            return without_a_move(verdict, "lost")
        found = hint_from_plan(position, plan)
    if found is None:
        return without_a_move(Verdict.UNKNOWN, "undecided")
    if looks_odd(position, found):
        return _second_thought(position, found.plan, decider) or found
    return found


def _second_thought(position: Position, plan: Plan, decider: Decider) -> Hint | None:
    """A new plan that begins by turning up a card, which cannot be undone and so adds no cycle.

    Failing that, the old plan, with what has been proved against those moves.
    """
    losing = []
    for move in turning_moves(position):
        verdict, rest = decider.decide(play(position, move), nodes=_SECOND_THOUGHT_NODES)
        ahead = (step_of(position, move), *rest)
        if rest and (line := winning_line(position, ahead)):
            return Hint(Verdict.WINNABLE, *told(position, line), ahead)
        if verdict is Verdict.UNWINNABLE:
            losing.append(move)
    return hint_from_plan(position, plan, losing) if losing else None


def fair_hint(sight: Sight, goal: Goal = Goal.WIN) -> Hint:
    """The line of the computer player. Neither it nor its reason can use a card that is unknown."""
    position = sight.imagine()
    if position.is_won:
        return without_a_move(Verdict.WINNABLE, "won")
    if not (line := suggest_line(sight, goal=goal)):
        return without_a_move(Verdict.UNKNOWN, "nothing_to_try")
    return Hint(Verdict.UNKNOWN, *told(position, line, sight.unseen_cards))


def as_guess(fair: Hint) -> Hint:
    """The computer player's move, offered in place of a hint that ran out of time."""
    guess = (say("guess"), *fair.sentences) if fair.moves else ()
    return fair._replace(sentences=(say("undecided"), *guess))
