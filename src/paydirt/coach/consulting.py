"""What a server's coach does with a question: use the plan that it kept, or ask the solver."""

from asyncio import to_thread
from typing import Any, Protocol

from paydirt.coach.deciding import Finding
from paydirt.coach.hints import Hint, as_guess, hint_from_plan, looks_odd, without_a_move
from paydirt.coach.kept import Kept
from paydirt.coach.most_home import hint_for_most_home
from paydirt.coach.plan import Line, Plan, plan_to_keep, winning_line, winning_tail
from paydirt.coach.rewind import WayBack
from paydirt.coach.tasks import Tasks
from paydirt.game import Game
from paydirt.pool import Task
from paydirt.solver import Goal, Verdict


class Solver(Protocol):
    @property
    def tasks(self) -> Tasks: ...

    @property
    def is_compiling(self) -> bool: ...

    async def run(self, task: Task) -> Any: ...

    async def run_if_possible(self, task: Task) -> Any:
        """None where `run` would refuse."""


class Consultation:
    """One question about a game. Afterwards, `kept` is what to store with it."""

    def __init__(self, solver: Solver, game: Game, proven: bool, kept: str) -> None:
        self._solver, self._tasks = solver, solver.tasks
        self._game, self._proven = game, proven
        self.kept = Kept.parse(kept)

    async def hint(self, goal: Goal, guessing_for: Goal) -> Hint:
        """The solver's hint or, if it runs out of time, the computer player's for its own goal."""
        if goal is Goal.HOME and (found := await self._hint_from_home_plan()):
            return found
        found = await self._solvers_hint()
        await self._keep(found.plan)
        if goal is Goal.HOME and found.verdict is Verdict.UNWINNABLE:
            home = await self._solver.run(self._tasks.home_plan(self._game))
            self.kept = self.kept._replace(home=home)
            found = await self._hint_from_home_plan()
            return found or without_a_move(Verdict.UNWINNABLE, "no_more_found")
        # The verdict stands without a guess.
        task = self._tasks.fair_hint(self._game, guessing_for)
        if found.verdict is Verdict.UNKNOWN and (guess := await self._solver.run_if_possible(task)):
            return as_guess(guess)
        return found

    async def fair_hint(self, goal: Goal) -> Hint:
        found: Hint = await self._solver.run(self._tasks.fair_hint(self._game, goal))
        return found

    def count_hint(self, revision: int) -> bool:
        """Whether a hint is a new one. Asking again before any action is the same hint."""
        is_new = self.kept.hinted_at != revision
        self.kept = self.kept._replace(hinted_at=revision)
        return is_new

    async def outlook(self, of_the_deal: bool) -> Verdict:
        position = self._game.start if of_the_deal else self._game.position
        if position.is_won or (self._proven and position == self._game.start):
            return Verdict.WINNABLE
        if await to_thread(winning_tail, position, self.kept.plan):
            return Verdict.WINNABLE
        verdict: Verdict = await self._solver.run(self._tasks.outlook(position))
        return verdict

    async def solution(self) -> tuple[Verdict, Line]:
        position = self._game.position
        if tail := await to_thread(winning_tail, position, self.kept.plan):
            return Verdict.WINNABLE, tail[1]
        found: Finding = await self._solver.run(self._tasks.solution(position))
        await self._keep(found.plan)
        return found.verdict, winning_line(position, found.plan) or ()

    async def way_back(self) -> tuple[int, bool]:
        """How many turns to undo, and whether all that lies after was proved lost."""
        way: WayBack = await self._solver.run(
            self._tasks.way_back(self._game, self._proven, self.kept.plan)
        )
        turns = way.turns_or_refuse()
        self._game = Game(self._game.start, self._game.turns[: len(self._game.turns) - turns])
        await self._keep(way.plan)
        return turns, way.is_exact

    async def _solvers_hint(self) -> Hint:
        """A player who follows a kept plan is never refused, nor kept waiting for the compiler."""
        position, task = self._game.position, self._tasks.hint(self._game, self.kept.plan)
        known = await to_thread(hint_from_plan, position, self.kept.plan)
        if known is None:
            searched: Hint = await self._solver.run(task)
            return searched
        if self._solver.is_compiling or not looks_odd(position, known):
            return known
        return await self._solver.run_if_possible(task) or known

    async def _hint_from_home_plan(self) -> Hint | None:
        home = self.kept.home
        if not (home and home.holds_in(self._game)):
            return None
        if not (followed := await to_thread(hint_for_most_home, self._game.position, home)):
            return None
        found, home = followed
        self.kept = self.kept._replace(home=home)
        return found

    async def _keep(self, ahead: Plan) -> None:
        plan = await to_thread(plan_to_keep, self._game, self.kept.plan, ahead)
        self.kept = self.kept._replace(plan=plan)
