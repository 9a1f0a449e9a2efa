"""Hints, the outlook, rewind, the solution and the review."""

from contextlib import suppress
from typing import Literal

from fastapi import APIRouter, HTTPException
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, Field

from paydirt import coach, store
from paydirt.coach import Finding, Hint, Mistake, Plan, Review, WayBack
from paydirt.game import Game, Rewind
from paydirt.rules import Move, Position
from paydirt.solver import Verdict
from paydirt.store import Attempt, Database
from paydirt.web import solving
from paydirt.web.solving import Solving
from paydirt.web.views import View, view_of
from paydirt.web.visit import Visit

router = APIRouter(prefix="/api", tags=["Coach"], lifespan=solving.lifespan)


class SolverState(BaseModel):
    state: Literal["compiling", "ready"]


class HintWish(BaseModel):
    fair: bool = Field(False, description="Ask the computer player, which sees no hidden card.")


class Answer(BaseModel):
    revision: int = Field(description="The revision of the game that was looked at.")


class HintAnswer(Answer):
    verdict: Verdict
    move: str | None
    reason: str
    guess: bool = Field(description="Whether the move comes with no proof that it wins.")


class OutlookAnswer(Answer):
    verdict: Verdict


class SolutionAnswer(Answer):
    verdict: Verdict
    moves: list[str]


class RewindWish(BaseModel):
    revision: int | None = Field(None, description="The revision to rewind from.")


class RewoundView(View):
    rewound: int
    exact: bool


class MistakeAnswer(BaseModel):
    number: int = Field(description="The move's place in the game, counted from 1.")
    move: str
    better: str | None
    reason: str | None = Field(description="For the better move.")
    computer_too: bool = Field(description="Whether the player that does not peek would make it.")


class ReviewAnswer(Answer):
    moves: list[str]
    last_winnable: int | None = Field(description="After how many moves; 0 is the deal.")
    first_lost: int | None
    mistake: MistakeAnswer | None
    solver_move_count: int | None


@router.get("/solver")
async def solver_state(solver: Solving) -> SolverState:
    """Whether the solver is being compiled, as it is once after each installation."""
    return SolverState(state="compiling" if solver.pool.is_compiling else "ready")


@router.post("/games/{game_id}/hint")
async def hint(
    visit: Visit, solver: Solving, game_id: str, wish: HintWish | None = None
) -> HintAnswer:
    """The next move and its reason. Once a hint says winnable, following hints wins."""
    attempt = await run_in_threadpool(visit.game, game_id)
    found: Hint
    if wish and wish.fair:
        found = await solver.run(solver.tasks.fair_hint(attempt.game))
    else:
        found = await _solvers_hint(solver, attempt.game, _plan(attempt))
        if found.verdict is Verdict.UNKNOWN:
            with suppress(HTTPException):  # the verdict stands without a guess
                found = coach.as_guess(await solver.run(solver.tasks.fair_hint(attempt.game)))
    await run_in_threadpool(_record_hint, visit.database, attempt, found)
    return HintAnswer(
        revision=attempt.revision,
        verdict=found.verdict,
        move=_text(found.move),
        reason=found.reason,
        guess=found.verdict is Verdict.UNKNOWN and found.move is not None,
    )


@router.post("/games/{game_id}/outlook")
async def outlook(visit: Visit, solver: Solving, game_id: str, deal: bool = False) -> OutlookAnswer:
    """Whether the game can still be won or, with `deal`, whether it could be as it was dealt."""
    attempt = await run_in_threadpool(visit.game, game_id)
    position = attempt.game.start if deal else attempt.game.position
    is_known = await run_in_threadpool(_is_known_to_win, attempt, position)
    verdict = Verdict.WINNABLE if is_known else await solver.run(solver.tasks.outlook(position))
    return OutlookAnswer(revision=attempt.revision, verdict=verdict)


@router.post("/games/{game_id}/solution")
async def solution(visit: Visit, solver: Solving, game_id: str) -> SolutionAnswer:
    """The moves that win from here. Once they are given, a win is no longer the player's own."""
    attempt = await run_in_threadpool(visit.game, game_id)
    position = attempt.game.position
    if tail := await run_in_threadpool(coach.winning_tail, position, _plan(attempt)):
        verdict, line = Verdict.WINNABLE, tail[1]
    else:
        found: Finding = await solver.run(solver.tasks.solution(position))
        await run_in_threadpool(_keep, visit.database, attempt, found.plan)
        verdict, line = found.verdict, coach.winning_line(position, found.plan) or ()
    if line:
        await run_in_threadpool(store.mark_as_shown, visit.database, attempt)
    return SolutionAnswer(revision=attempt.revision, verdict=verdict, moves=list(map(str, line)))


@router.post("/games/{game_id}/rewind")
async def rewind(
    visit: Visit, solver: Solving, game_id: str, wish: RewindWish | None = None
) -> RewoundView:
    """Undo back to the last position proved winnable, which may be this one. Redo still works."""
    attempt = await run_in_threadpool(visit.game, game_id)
    if wish and wish.revision not in (None, attempt.revision):
        raise store.StaleRevisionError("This game has moved on since. Load it again.")
    task = solver.tasks.way_back(attempt.game, attempt.deal.proven, _plan(attempt))
    way: WayBack = await solver.run(task)
    turns = way.turns_or_refuse()
    actions = [Rewind(turns)] if turns else []
    attempt = await run_in_threadpool(store.append_actions, visit.database, attempt, actions)
    await run_in_threadpool(_keep, visit.database, attempt, way.plan)
    return RewoundView(**view_of(attempt), rewound=turns, exact=way.is_exact)


@router.post("/games/{game_id}/review")
async def review(visit: Visit, solver: Solving, game_id: str) -> ReviewAnswer:
    """Where the game was thrown away, if it was. No move is blamed without proof."""
    attempt = await run_in_threadpool(visit.game, game_id)
    task = solver.tasks.review(attempt.game, attempt.deal.proven, _plan(attempt))
    found: Review = await solver.run(task)
    return ReviewAnswer(
        revision=attempt.revision,
        moves=list(map(str, attempt.game.moves)),
        last_winnable=found.last_winnable,
        first_lost=found.first_lost,
        mistake=_mistake_answer(found.mistake) if found.mistake else None,
        solver_move_count=found.solver_move_count,
    )


async def _solvers_hint(solver: Solving, game: Game, plan: Plan) -> Hint:
    """A player who follows a stored plan is never refused, nor kept waiting for the compiler."""
    found = await run_in_threadpool(coach.hint_from_plan, game.position, plan)
    if found and (solver.pool.is_compiling or not coach.looks_odd(game.position, found)):
        return found
    try:
        searched: Hint = await solver.run(solver.tasks.hint(game, plan))
    except HTTPException:
        if found is None:
            raise
        return found
    return searched


def _mistake_answer(mistake: Mistake) -> MistakeAnswer:
    better = mistake.better
    return MistakeAnswer(
        number=mistake.number,
        move=str(mistake.move),
        better=_text(better.move) if better else None,
        reason=better.reason if better else None,
        computer_too=mistake.computer_too,
    )


def _plan(attempt: Attempt) -> Plan:
    return coach.parse_plan(attempt.winning_line)


def _is_known_to_win(attempt: Attempt, position: Position) -> bool:
    if position.is_won or (attempt.deal.proven and position == attempt.game.start):
        return True
    return coach.winning_tail(position, _plan(attempt)) is not None


def _keep(database: Database, attempt: Attempt, ahead: Plan) -> None:
    text = coach.format_plan(coach.plan_to_keep(attempt.game, _plan(attempt), ahead))
    if text != attempt.winning_line:
        store.keep_winning_line(database, attempt, text)


def _record_hint(database: Database, attempt: Attempt, given: Hint) -> None:
    _keep(database, attempt, given.plan)
    if not attempt.game.position.is_won:
        store.count_hint(database, attempt)


def _text(move: Move | None) -> str | None:
    return None if move is None else str(move)
