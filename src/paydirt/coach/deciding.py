"""The solver as the coach uses it: several questions under one time limit."""

import time
from typing import NamedTuple

from paydirt.coach.plan import Plan, plan_of, winning_tail
from paydirt.rules import Position
from paydirt.solver import DEFAULT_MEMORY_MB, Verdict, solve
from paydirt.solver.budget import Stop


class Limits(NamedTuple):
    """What one request may spend on all of its searches."""

    seconds: float = 5.0
    memory_mb: int = DEFAULT_MEMORY_MB

    def doubled(self) -> "Limits":
        """The time for a search along a whole game."""
        return self._replace(seconds=2 * self.seconds)


class Finding(NamedTuple):
    """Whether a position can be won, and how."""

    verdict: Verdict
    plan: Plan = ()


class Decider:
    """Decides positions until its time is up or it is stopped; after that, all are unknown."""

    def __init__(self, limits: Limits, stop: Stop | None = None, known: Plan = ()) -> None:
        self._memory_mb = limits.memory_mb
        self._deadline = time.monotonic() + limits.seconds
        self._stop = stop
        self._known = known

    @property
    def is_over(self) -> bool:
        return self.seconds_left <= 0 or (self._stop is not None and self._stop.is_set())

    @property
    def seconds_left(self) -> float:
        return self._deadline - time.monotonic()

    def decide(
        self, position: Position, *, nodes: int | None = None, shorten: bool = True
    ) -> Finding:
        if position.is_won:
            return Finding(Verdict.WINNABLE)
        if tail := winning_tail(position, self._known):
            return Finding(Verdict.WINNABLE, tail[0])
        if self.is_over:
            return Finding(Verdict.UNKNOWN)
        solution = solve(
            position,
            seconds=self.seconds_left,
            nodes=nodes,
            memory_mb=self._memory_mb,
            shorten=shorten,
            stop=self._stop,
        )
        return Finding(solution.verdict, plan_of(position, solution.moves))


def outlook(position: Position, limits: Limits, stop: Stop | None = None) -> Verdict:
    """Can this position still be won?"""
    return Decider(limits, stop).decide(position, shorten=False).verdict


def solution(position: Position, limits: Limits, stop: Stop | None = None) -> Finding:
    """The verdict, with a short plan if there is a win."""
    return Decider(limits, stop).decide(position)
