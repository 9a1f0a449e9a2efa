"""A player's statistics, derived from their stored games each time."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from operator import itemgetter
from statistics import fmean
from typing import Any

from sqlalchemy import case, func, select

from paydirt.catalogue import Grade
from paydirt.rules import TABLE_RULE_SETS, Scoring
from paydirt.store.attempts import Result
from paydirt.store.database import Database
from paydirt.store.players import Player, id_of
from paydirt.store.schema import games

DAYS_CHARTED = 30

_UNGRADED = "ungraded"
_GRADES = (*Grade, _UNGRADED)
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


# A row for each game that is over. The database leaves null what a figure must pass over.
_is_won = games.c.ending.is_not_distinct_from(Result.WON.value)
_GAMES_OVER = (
    select(
        games.c.rules,
        func.coalesce(games.c.grade, _UNGRADED),
        games.c.played_at,
        case((_is_won, 1), else_=0),
        case((_is_won & games.c.unaided, 1), else_=0),
        case((_is_won, games.c.seconds)),
        case((_is_won, games.c.moves)),
        case((games.c.scoring == Scoring.POINTS.value, games.c.score)),
        case((games.c.scoring == Scoring.VEGAS.value, games.c.score)),
    )
    .where(games.c.started_at.is_not(None), games.c.ending.is_not(None) | ~games.c.is_current)
    .order_by(games.c.played_at)
)
_Row = tuple[Any, ...]


def statistics(database: Database, player: Player, utc_offset: int = 0) -> Statistics:
    """`utc_offset` is the minutes that the player's clock is ahead of UTC, for their days."""
    with database.reading() as connection:
        found = connection.execute(_GAMES_OVER.where(games.c.player_id == id_of(player)))
        rows = list(map(tuple, found))
    groups: dict[object, list[_Row]] = defaultdict(list)
    for row in rows:
        groups[row[0]].append(row)
        groups[row[:2]].append(row)
    rule_sets = [
        RuleSetStatistics(
            rules.name,
            rules.game,
            rules.description,
            _summary(groups[rules.name], utc_offset),
            {grade: _summary(groups[rules.name, grade], utc_offset) for grade in _GRADES},
        )
        for rules in TABLE_RULE_SETS
    ]
    return Statistics(_summary(rows, utc_offset), rule_sets)


def streaks(wins: Iterable[bool]) -> tuple[int, int]:
    """The run of wins at the end, and the longest."""
    runs = bytes(wins).split(b"\0")
    return len(runs[-1]), max(map(len, runs))


def _summary(rows: Sequence[_Row], utc_offset: int) -> Summary:
    """It works on whole columns, which is what makes a long record quick."""
    played_at, won, unaided, seconds, moves, points, vegas = (
        [value for value in map(itemgetter(column), rows) if value is not None]
        for column in range(2, 9)
    )
    streak, best_streak = streaks(won)
    return Summary(
        played=len(rows),
        won=sum(won),
        won_unaided=sum(unaided),
        streak=streak,
        best_streak=best_streak,
        best_time=min(seconds, default=None),
        fewest_moves=min(moves, default=None),
        average_points=round(fmean(points), 1) if points else None,
        average_vegas=round(fmean(vegas), 1) if vegas else None,
        vegas_balance=sum(vegas),
        days=_latest_days(played_at, won, 60 * utc_offset),
    )


def _latest_days(played_at: Sequence[float], won: Sequence[int], shift: int) -> list[Day]:
    days: list[Day] = []
    end = len(played_at)
    while end and len(days) < DAYS_CHARTED:
        day = int(played_at[end - 1] + shift) // _DAY
        start = bisect_left(played_at, day * _DAY - shift, hi=end - 1)
        days.append(Day(_EPOCH + timedelta(day), end - start, sum(won[start:end])))
        end = start
    return days[::-1]
