"""The coach's questions as tasks for the pool, each with its limits and what it must compile."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from paydirt import players, solver
from paydirt.coach.hints import fair_hint, hint
from paydirt.coach.plan import Plan
from paydirt.coach.pool import Task
from paydirt.coach.reviews import review
from paydirt.coach.rewind import way_back
from paydirt.coach.search import Limits, outlook, solution
from paydirt.coach.worker import Call
from paydirt.game import Game
from paydirt.players import Strength
from paydirt.rules import Position, RuleSet, lay_out, shuffle
from paydirt.solver.budget import Stop

# The computer player counts nodes, not seconds, and a low-priority process may get little of a
# busy machine. Only one that has hung runs this far past its limit.
GRACE_SECONDS = 60

_SEED = 0  # the same for everyone, so that friends on one deal meet the same opponent


@dataclass(frozen=True)
class Tasks:
    limits: Limits

    def warm_up(self, rules: RuleSet) -> Task:
        return self._task(Call(_warm_up_solver, (rules,)), rules, _warm_up_solver)

    def hint(self, game: Game) -> Task:
        return self._task(Call(hint, (game, self.limits)), game.start.rules, _warm_up_solver)

    def fair_hint(self, game: Game) -> Task:
        return self._task(Call(fair_hint, (game,)), game.start.rules, _warm_up_expert)

    def outlook(self, position: Position) -> Task:
        return self._task(Call(outlook, (position, self.limits)), position.rules, _warm_up_solver)

    def solution(self, position: Position) -> Task:
        return self._task(Call(solution, (position, self.limits)), position.rules, _warm_up_solver)

    def way_back(self, game: Game, proven: bool, known: Plan) -> Task:
        call = Call(way_back, (game, proven, known, self.limits))
        return self._task(call, game.start.rules, _warm_up_solver)

    def review(self, game: Game, proven: bool, known: Plan) -> Task:
        call = Call(review, (game, proven, known, self.limits))
        return self._task(call, game.start.rules, _warm_up_solver, _warm_up_expert)

    def opponent(self, start: Position, strength: Strength) -> Task:
        warm_up = _warm_up_expert if strength is Strength.EXPERT else _warm_up_ladder
        call = Call(players.autoplay, (start, strength, _SEED))
        return self._task(call, start.rules, warm_up)

    def _task(self, call: Call, rules: RuleSet, *warm_ups: Callable[..., Any]) -> Task:
        seconds = 3 * self.limits.seconds + GRACE_SECONDS
        return Task(call, seconds, tuple(Call(warm_up, (rules,)) for warm_up in warm_ups))


def _warm_up_solver(rules: RuleSet, stop: Stop) -> None:
    solver.warm_up(rules)


def _warm_up_expert(rules: RuleSet, stop: Stop) -> None:
    players.suggest(players.Sight.of(lay_out(rules, shuffle(1))))


def _warm_up_ladder(rules: RuleSet, stop: Stop) -> None:
    players.autoplay(lay_out(rules, shuffle(1)), Strength.BEGINNER)
