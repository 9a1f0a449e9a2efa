"""Hints, the outlook, rewind and the solution."""

from collections.abc import Callable
from typing import Literal

from fastapi import APIRouter
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, Field

from paydirt import store
from paydirt.coach import Consultation, format_plan, goal_for
from paydirt.game import Rewind
from paydirt.record import Attempt
from paydirt.solver import Goal, Verdict
from paydirt.web import solving
from paydirt.web.solving import Solving
from paydirt.web.views import View, view_of
from paydirt.web.visit import Visit
from paydirt.words import Message

router = APIRouter(prefix="/api", tags=["Coach"], lifespan=solving.lifespan)


class SolverState(BaseModel):
    state: Literal["compiling", "ready"]


class CoachQuestion(BaseModel):
    apply: bool = Field(
        True, description="False leaves the game as it is, for a device that keeps it itself."
    )


class HintQuestion(CoachQuestion):
    fair: bool = Field(False, description="Ask the computer player, which sees no hidden card.")
    goal: Literal["win", "home"] | None = Field(
        None, description="With `home`, a lost game gets a move too."
    )


class CoachAnswer(BaseModel):
    revision: int = Field(description="The revision of the game that was looked at.")


class SentenceAnswer(BaseModel):
    code: str = Field(description="Names the sentence, in any language.")
    values: dict[str, str | int] = Field(description="The cards and counts in it.")

    @classmethod
    def of(cls, sentence: Message) -> "SentenceAnswer":
        return cls(code=sentence.code, values=sentence.plain_values)


class HintAnswer(SentenceAnswer, CoachAnswer):
    verdict: Verdict
    move: str | None
    moves: list[str] = Field(description="Up to the next card move, or a draw of a new card.")
    reason: str
    also: list[SentenceAnswer] = Field(description="The reason's sentences after its first.")
    guess: bool = Field(description="Whether the move comes with no proof that it wins.")
    plan: str = Field(description="What wins from here, for a device to follow offline.")
    cards_home: int | None = Field(description="In a lost game, how many the hints lead to.")
    proven: bool | None = Field(description="Whether no line sends more than that home.")


class OutlookAnswer(CoachAnswer):
    verdict: Verdict


class SolutionAnswer(CoachAnswer):
    verdict: Verdict
    moves: list[str]


class RewindQuestion(CoachQuestion):
    revision: int | None = Field(None, description="The revision to rewind from.")


class RewoundView(View):
    rewound: int
    exact: bool


@router.get("/solver")
async def solver_state(solver: Solving) -> SolverState:
    """Whether the solver is being compiled, as it is once after each installation."""
    return SolverState(state="compiling" if solver.is_compiling else "ready")


@router.post("/games/{game_id}/hint")
async def hint(
    visit: Visit, solver: Solving, game_id: str, question: HintQuestion | None = None
) -> HintAnswer:
    """The next move and its reason. Once a hint says winnable, following hints wins."""
    question = question or HintQuestion.model_validate({})
    attempt, coach = await _consult(visit, solver, game_id)
    goal = Goal(question.goal) if question.goal else None
    computers_goal = goal or goal_for(attempt.scoring)
    if question.fair:
        found = await coach.fair_hint(computers_goal)
    else:
        found = await coach.hint(goal or Goal.WIN, computers_goal)
    is_for_home = goal is Goal.HOME and found.verdict is Verdict.UNWINNABLE
    home = coach.kept.home if is_for_home else None
    counts = question.apply and coach.count_hint(attempt.revision)
    await _keep(visit, attempt, coach, store.count_hint if counts else None)
    first, *also = map(SentenceAnswer.of, found.sentences)
    return HintAnswer(
        revision=attempt.revision,
        verdict=found.verdict,
        move=None if found.move is None else str(found.move),
        moves=list(map(str, found.moves)),
        reason=found.reason,
        code=first.code,
        values=first.values,
        also=also,
        guess=found.verdict is Verdict.UNKNOWN and found.move is not None,
        plan=format_plan(coach.kept.plan) if found.plan else "",
        cards_home=home.cards_home if home else None,
        proven=home.proven if home else None,
    )


@router.post("/games/{game_id}/outlook")
async def outlook(visit: Visit, solver: Solving, game_id: str, deal: bool = False) -> OutlookAnswer:
    """Whether the game can still be won or, with `deal`, whether it could be as it was dealt."""
    attempt, coach = await _consult(visit, solver, game_id)
    return OutlookAnswer(revision=attempt.revision, verdict=await coach.outlook(deal))


@router.post("/games/{game_id}/solution")
async def solution(
    visit: Visit, solver: Solving, game_id: str, question: CoachQuestion | None = None
) -> SolutionAnswer:
    """The moves that win from here. Once they are given, a win on this deal is not the player's."""
    attempt, coach = await _consult(visit, solver, game_id)
    verdict, line = await coach.solution()
    is_shown = line and (question is None or question.apply)
    await _keep(visit, attempt, coach, store.mark_as_shown if is_shown else None)
    return SolutionAnswer(revision=attempt.revision, verdict=verdict, moves=list(map(str, line)))


@router.post("/games/{game_id}/rewind")
async def rewind(
    visit: Visit, solver: Solving, game_id: str, question: RewindQuestion | None = None
) -> RewoundView:
    """Undo back to the last position proved winnable, which may be this one. Redo still works."""
    question = question or RewindQuestion.model_validate({})
    attempt, coach = await _consult(visit, solver, game_id)
    if question.revision not in (None, attempt.revision):
        raise store.StaleRevisionError.because(
            "moved_on_since", "This game has moved on since. Load it again."
        )
    turns, is_exact = await coach.way_back()
    actions = [Rewind(turns)] if turns and question.apply else []
    attempt = await run_in_threadpool(
        store.append_actions, visit.database, visit.player, attempt, actions
    )
    await _keep(visit, attempt, coach)
    return RewoundView(**view_of(attempt), rewound=turns, exact=is_exact)


async def _consult(visit: Visit, solver: Solving, game_id: str) -> tuple[Attempt, Consultation]:
    attempt = await run_in_threadpool(visit.game, game_id)
    return attempt, Consultation(solver, attempt.game, attempt.deal.proven, attempt.winning_line)


async def _keep(
    visit: Visit, attempt: Attempt, coach: Consultation, mark: Callable[..., Attempt] | None = None
) -> None:
    """Store the coach's plan, and any mark that its answer leaves on the game."""
    record = visit.database, visit.player
    attempt = await run_in_threadpool(store.keep_winning_line, *record, attempt, str(coach.kept))
    if mark:
        await run_in_threadpool(mark, *record, attempt)
