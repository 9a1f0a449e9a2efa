"""What a server's coach does with a question: use the plan that it kept, or ask the solver."""

from asyncio import to_thread
from typing import Any, Protocol

from paydirt.coach.deciding import Finding
from paydirt.coach.hints import Hint, as_guess, hint_from_plan, looks_odd
from paydirt.coach.plan import (
    Line,
    Plan,
    format_plan,
    parse_plan,
    plan_to_keep,
    winning_line,
    winning_tail,
)
from paydirt.coach.rewind import WayBack
from paydirt.coach.tasks import Tasks
from paydirt.game import Game
from paydirt.pool import Task
from paydirt.solver import Verdict


class Solver(Protocol):
    @property
    def tasks(self) -> Tasks: ...

    @property
    def is_compiling(self) -> bool: ...

    async def run(self, task: Task) -> Any: ...

    async def run_if_possible(self, task: Task) -> Any:
        """None where `run` would refuse."""


class Consultation:
    """One question about a game. Afterwards, `kept` is the plan to store with it."""

    def __init__(self, solver: Solver, game: Game, proven: bool, kept: str) -> None:
        self._solver, self._tasks = solver, solver.tasks
        self._game, self._proven = game, proven
        self._plan = parse_plan(kept)

    @property
    def kept(self) -> str:
        return format_plan(self._plan)

    async def hint(self, fair: bool) -> Hint:
        found: Hint
        if fair:
            found = await self._solver.run(self._tasks.fair_hint(self._game))
        else:
            found = await self._solvers_hint()
            # The verdict stands without a guess.
            if found.verdict is Verdict.UNKNOWN and (
                guess := await self._solver.run_if_possible(self._tasks.fair_hint(self._game))
            ):
                found = as_guess(guess)
        await self._keep(found.plan)
        return found

    async def outlook(self, of_the_deal: bool) -> Verdict:
        position = self._game.start if of_the_deal else self._game.position
        if position.is_won or (self._proven and position == self._game.start):
            return Verdict.WINNABLE
        if await to_thread(winning_tail, position, self._plan):
            return Verdict.WINNABLE
        verdict: Verdict = await self._solver.run(self._tasks.outlook(position))
        return verdict

    async def solution(self) -> tuple[Verdict, Line]:
        position = self._game.position
        if tail := await to_thread(winning_tail, position, self._plan):
            return Verdict.WINNABLE, tail[1]
        found: Finding = await self._solver.run(self._tasks.solution(position))
        await self._keep(found.plan)
        return found.verdict, winning_line(position, found.plan) or ()

    async def way_back(self) -> tuple[int, bool]:
        """How many turns to undo, and whether all that lies after was proved lost."""
        way: WayBack = await self._solver.run(
            self._tasks.way_back(self._game, self._proven, self._plan)
        )
        turns = way.turns_or_refuse()
        self._game = Game(self._game.start, self._game.turns[: len(self._game.turns) - turns])
        await self._keep(way.plan)
        return turns, way.is_exact

    async def _solvers_hint(self) -> Hint:
        """A player who follows a kept plan is never refused, nor kept waiting for the compiler."""
        position, task = self._game.position, self._tasks.hint(self._game, self._plan)
        known = await to_thread(hint_from_plan, position, self._plan)
        if known is None:
            searched: Hint = await self._solver.run(task)
            return searched
        if self._solver.is_compiling or not looks_odd(position, known):
            return known
        return await self._solver.run_if_possible(task) or known

    async def _keep(self, ahead: Plan) -> None:
        self._plan = await to_thread(plan_to_keep, self._game, self._plan, ahead)
