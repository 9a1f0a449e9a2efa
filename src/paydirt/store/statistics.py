"""A player's statistics, derived from their stored games each time."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import groupby, islice
from statistics import fmean
from typing import NamedTuple

from sqlalchemy import select

from paydirt.catalogue import Grade
from paydirt.rules import TABLE_RULE_SETS, Scoring
from paydirt.store.attempts import Result
from paydirt.store.database import Database
from paydirt.store.players import Player, id_of
from paydirt.store.schema import games

DAYS_CHARTED = 30

_DAY = 24 * 3600
_EPOCH = date(1970, 1, 1)


@dataclass(frozen=True)
class Day:
    day: date
    played: int
    won: int


@dataclass(frozen=True)
class Summary:
    """Of the games that are over. One in progress is not counted until it is won or left."""

    played: int
    won: int
    won_unaided: int
    streak: int
    best_streak: int
    best_time: float | None
    fewest_moves: int | None
    average_points: float | None
    average_vegas: float | None
    vegas_balance: int
    days: list[Day]


@dataclass(frozen=True)
class RuleSetStatistics:
    name: str
    game: str
    description: str
    all: Summary
    grades: dict[str, Summary]


@dataclass(frozen=True)
class Statistics:
    overall: Summary
    rule_sets: list[RuleSetStatistics]


class _Played(NamedTuple):
    won: bool
    day: int
    unaided: bool
    moves: int
    seconds: float
    scoring: str
    score: int


def statistics(database: Database, player: Player, utc_offset: int = 0) -> Statistics:
    """`utc_offset` is the minutes that the player's clock is ahead of UTC, for their days."""
    query = select(
        *games.c["rules", "grade", "ending", "played_at"],
        *games.c["unaided", "moves", "seconds", "scoring", "score"],
    ).where(
        games.c.player_id == id_of(player),
        games.c.started_at.is_not(None),
        games.c.ending.is_not(None) | games.c.is_current.is_(False),
    )
    with database.reading() as connection:
        rows = connection.execute(query.order_by(games.c.played_at)).all()
    overall = []
    groups: dict[object, list[_Played]] = defaultdict(list)
    won, shift = Result.WON.value, 60 * utc_offset
    for rules, grade, ending, played_at, *tally in rows:
        played = _Played(ending == won, int((played_at + shift) // _DAY), *tally)
        overall.append(played)
        groups[rules].append(played)
        groups[rules, grade or "ungraded"].append(played)
    rule_sets = [
        RuleSetStatistics(
            rules.name,
            rules.game,
            rules.description,
            _summary(groups[rules.name]),
            {grade: _summary(groups[rules.name, grade]) for grade in (*Grade, "ungraded")},
        )
        for rules in TABLE_RULE_SETS
    ]
    return Statistics(_summary(overall), rule_sets)


def streaks(wins: Iterable[bool]) -> tuple[int, int]:
    """The run of wins at the end, and the longest."""
    runs = bytes(wins).split(b"\0")
    return len(runs[-1]), max(map(len, runs))


def _summary(played: Sequence[_Played]) -> Summary:
    wins = [game for game in played if game.won]
    points, vegas = _scores(played, Scoring.POINTS), _scores(played, Scoring.VEGAS)
    streak, best_streak = streaks([game.won for game in played])
    return Summary(
        played=len(played),
        won=len(wins),
        won_unaided=sum(game.unaided for game in wins),
        streak=streak,
        best_streak=best_streak,
        best_time=min((game.seconds for game in wins), default=None),
        fewest_moves=min((game.moves for game in wins), default=None),
        average_points=round(fmean(points), 1) if points else None,
        average_vegas=round(fmean(vegas), 1) if vegas else None,
        vegas_balance=sum(vegas),
        days=_latest_days(played),
    )


def _scores(played: Sequence[_Played], scoring: Scoring) -> list[int]:
    return [game.score for game in played if game.scoring == scoring]


def _latest_days(played: Sequence[_Played]) -> list[Day]:
    days = []
    for day, group in islice(groupby(reversed(played), lambda game: game.day), DAYS_CHARTED):
        wins = [game.won for game in group]
        days.append(Day(_EPOCH + timedelta(day), len(wins), sum(wins)))
    return days[::-1]
