"""The review of a game."""

from fastapi import APIRouter
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, Field

from paydirt.coach import parse_plan, reviews
from paydirt.players import Strength
from paydirt.pool import Call
from paydirt.web.solving import Solving
from paydirt.web.visit import Visit

router = APIRouter(prefix="/api", tags=["Coach"])


class MistakeAnswer(BaseModel):
    number: int = Field(description="The move's place in the game, counted from 1.")
    move: str
    better: str | None
    reason: str | None = Field(description="For the better move.")
    computer_too: bool = Field(description="Whether the player that does not peek would make it.")


class ReviewAnswer(BaseModel):
    revision: int = Field(description="The revision of the game that was looked at.")
    moves: list[str]
    last_winnable: int | None = Field(description="After how many moves; 0 is the deal.")
    first_lost: int | None
    mistake: MistakeAnswer | None
    solver_move_count: int | None


@router.post("/games/{game_id}/review")
async def review(visit: Visit, solver: Solving, game_id: str) -> ReviewAnswer:
    """Where the game was thrown away, if it was. No move is blamed without proof."""
    attempt = await run_in_threadpool(visit.game, game_id)
    game, known = attempt.game, parse_plan(attempt.winning_line)
    call = Call(reviews.review, (game, attempt.deal.proven, known, solver.tasks.limits))
    judge = None if game.position.is_won else Strength.EXPERT
    found: reviews.Review = await solver.run(solver.tasks.task(call, game.start.rules, judge))
    return ReviewAnswer(
        revision=attempt.revision,
        moves=list(map(str, attempt.game.moves)),
        last_winnable=found.last_winnable,
        first_lost=found.first_lost,
        mistake=_mistake_answer(found.mistake) if found.mistake else None,
        solver_move_count=found.solver_move_count,
    )


def _mistake_answer(mistake: reviews.Mistake) -> MistakeAnswer:
    better = mistake.better
    return MistakeAnswer(
        number=mistake.number,
        move=str(mistake.move),
        better=str(better.move) if better else None,
        reason=better.reason if better else None,
        computer_too=mistake.computer_too,
    )
