"""An attempt: one player's game on one deal, and what it counts as in their record."""

import secrets
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum
from typing import Annotated, NamedTuple

from pydantic import Field

from paydirt.catalogue import Grade
from paydirt.game import Action, Command, Game, Joined
from paydirt.rules import (
    FOUNDATION,
    KING,
    CardMove,
    Cards,
    PaydirtError,
    RuleSet,
    Scoring,
    lay_out,
    score,
)

MAX_ACTIONS = 10_000
GAME_ID = "^[0-9a-f]{16}$"

Reading = Annotated[float, Field(ge=0, le=10_000_000, allow_inf_nan=False)]
"""The game's clock at an action, in seconds."""


class Result(StrEnum):
    UNPLAYED = "unplayed"  # dealt, with no move made: never a loss
    PLAYING = "playing"  # the player's game in progress: not yet a loss
    WON = "won"
    SHOWN = "shown"  # played out for the player: not their win
    LOST = "lost"  # left for another deal; resuming it can still win it


@dataclass(frozen=True)
class Deal:
    rules: RuleSet
    cards: Cards
    number: int | None = None
    grade: Grade | None = None
    daily: date | None = None

    @property
    def proven(self) -> bool:
        return self.grade is not None or self.daily is not None


class Tally(NamedTuple):
    """What the record keeps of a game. Once it has an ending, no later action changes it."""

    ending: Result | None
    unaided: bool
    moves: int
    seconds: float
    score: int | None


@dataclass(frozen=True)
class Attempt:
    id: str
    deal: Deal
    scoring: Scoring
    game: Game
    tally: Tally
    dealt_at: float
    played_at: float
    started_at: float | None = None
    revision: int = 0
    elapsed: float = 0.0
    hints: int = 0
    shown: bool = False
    winning_line: str = ""  # as the coach writes it
    is_current: bool = True
    imported: bool = False
    # Both are 0 until the attempt is stored.
    serial: int = 0
    player_id: int = 0

    @classmethod
    def begin(cls, deal: Deal, scoring: Scoring, now: float) -> "Attempt":
        start = lay_out(deal.rules, deal.cards)
        tally = Tally(None, True, 0, 0.0, score(start, scoring))
        return cls(secrets.token_hex(8), deal, scoring, Game(start), tally, now, now)

    @property
    def result(self) -> Result:
        return result_of(self.tally.ending, self.started_at, self.is_current)

    def after(self, actions: Sequence[Action], clock: Sequence[float], now: float) -> "Attempt":
        """The attempt once these actions are played, each at its reading of the clock."""
        if len(clock) != len(actions):
            raise PaydirtError("Give one clock reading for each action, or none.")
        if self.revision + len(actions) > MAX_ACTIONS:
            raise PaydirtError(f"A game holds at most {MAX_ACTIONS:,} actions. Deal again.")
        game, tally, elapsed = self.game, self.tally, self.elapsed
        for stretch in _stretches(actions):
            game = game.play(*actions[stretch])
            elapsed = max(elapsed, *clock[stretch])
            if tally.ending is None:
                tally = self._tally(game, elapsed)
        has_started = self.started_at is None and bool(game.turns or game.undone)
        return replace(
            self,
            game=game,
            tally=tally,
            elapsed=elapsed,
            revision=self.revision + len(actions),
            started_at=now if has_started else self.started_at,
            played_at=self.played_at if self.tally.ending else now,
        )

    def _tally(self, game: Game, elapsed: float) -> Tally:
        ending = (Result.SHOWN if self.shown else Result.WON) if game.position.is_won else None
        unaided = not (self.hints or self.shown or game.undos or game.restarts or game.rewinds)
        earned = score(game.start if self.shown else game.position, self.scoring)
        return Tally(ending, unaided, game.move_count, elapsed, earned)


def result_of(ending: str | None, started_at: float | None, is_current: bool) -> Result:
    if ending:
        return Result(ending)
    if started_at is None:
        return Result.UNPLAYED
    return Result.PLAYING if is_current else Result.LOST


def _stretches(actions: Sequence[Action]) -> Iterator[slice]:
    """Cut the list wherever a game could be won, so that an undo after a win cannot hide it."""
    start = 0
    for end, action in enumerate(actions, 1):
        if end == len(actions) or _may_be_first_win(action):
            yield slice(start, end)
            start = end


def _may_be_first_win(action: Action) -> bool:
    move = action.move if isinstance(action, Joined) else action
    if isinstance(move, CardMove):
        return move.card.rank == KING and move.pile is FOUNDATION
    return move is Command.FINISH
