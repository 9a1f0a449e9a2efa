"""A player's daily deals, and how one of them compares with everyone's."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from statistics import median

from sqlalchemy import exists, select

from paydirt.catalogue import DAILY_RULE_SETS, FIRST_DAY
from paydirt.rules import RuleSet
from paydirt.store.attempts import Attempt, Result, result_of
from paydirt.store.database import Database
from paydirt.store.errors import NotFoundError
from paydirt.store.players import Player, id_of
from paydirt.store.schema import games
from paydirt.store.statistics import streaks

_BEST_LAST = (Result.LOST, Result.SHOWN, Result.PLAYING, Result.WON)


@dataclass(frozen=True)
class Mark:
    """The player's best attempt at a day's deal."""

    id: str
    result: Result


@dataclass(frozen=True)
class RuleSetCalendar:
    name: str
    game: str
    draw: int
    description: str
    streak: int
    best_streak: int
    days: dict[date, Mark]


@dataclass(frozen=True)
class Calendar:
    """Its own streaks count the days on which any one daily deal is won."""

    first_day: date
    today: date
    streak: int
    best_streak: int
    rule_sets: list[RuleSetCalendar]


@dataclass(frozen=True)
class Place:
    """One figure of a won game, among other players' won first attempts."""

    yours: float
    rank: int
    of: int
    best: float
    median: float


@dataclass(frozen=True)
class Standing:
    players: int
    winners: int
    first_attempt: bool
    moves: Place | None
    seconds: Place | None


def calendar(database: Database, player: Player, today: date) -> Calendar:
    query = select(*games.c["id", "rules", "daily", "ending", "started_at", "is_current"]).where(
        games.c.player_id == id_of(player),
        games.c.daily.is_not(None),
        games.c.started_at.is_not(None),
    )
    with database.reading() as connection:
        rows = connection.execute(query.order_by(games.c.started_at)).all()
    marks: dict[str, dict[date, Mark]] = {rules.name: {} for rules in DAILY_RULE_SETS}
    for row in rows:
        mark = Mark(row.id, result_of(row.ending, row.started_at, row.is_current))
        days = marks[row.rules]
        days[row.daily] = max(days.get(row.daily, mark), mark, key=_merit)
    won = {row.daily for row in rows if row.ending == Result.WON}
    rule_sets = [_calendar_of(rules, marks[rules.name], today) for rules in DAILY_RULE_SETS]
    return Calendar(FIRST_DAY, today, *_day_streaks(won, today), rule_sets)


def standing(database: Database, attempt: Attempt) -> Standing:
    """Imported games are left out: anyone could write them, and they may be copies."""
    deal, earlier = attempt.deal, games.alias()
    if deal.daily is None:
        raise NotFoundError("Only a daily deal has a standing.")
    had_a_go_before = exists().where(
        earlier.c.player_id == games.c.player_id,
        earlier.c.number == games.c.number,
        earlier.c.rules == games.c.rules,
        earlier.c.started_at < games.c.started_at,
    )
    query = select(*games.c["serial", "player_id", "ending", "moves", "seconds"]).where(
        games.c.daily == deal.daily,
        games.c.rules == deal.rules.name,
        games.c.started_at.is_not(None),
        games.c.imported.is_(False),
        ~had_a_go_before,
    )
    with database.reading() as connection:
        firsts = connection.execute(query).all()
    wins = [row for row in firsts if row.ending == Result.WON]
    rivals = [row for row in wins if row.player_id != attempt.player_id]
    tally, has_won = attempt.tally, attempt.result is Result.WON
    return Standing(
        players=len(firsts),
        winners=len(wins),
        first_attempt=any(row.serial == attempt.serial for row in firsts),
        moves=_place(tally.moves, [row.moves for row in rivals]) if has_won else None,
        seconds=_place(tally.seconds, [row.seconds for row in rivals]) if has_won else None,
    )


def _merit(mark: Mark) -> int:
    return _BEST_LAST.index(mark.result)


def _calendar_of(rules: RuleSet, days: dict[date, Mark], today: date) -> RuleSetCalendar:
    won = {day for day, mark in days.items() if mark.result is Result.WON}
    return RuleSetCalendar(
        rules.name, rules.game, rules.draw, rules.description, *_day_streaks(won, today), days
    )


def _day_streaks(won: Collection[date], today: date) -> tuple[int, int]:
    """Today's deal does not break a streak before the day is over."""
    day_count = (today - FIRST_DAY).days + (today in won)
    return streaks(FIRST_DAY + timedelta(day) in won for day in range(day_count))


def _place(yours: float, rivals: Sequence[float]) -> Place:
    field = [yours, *rivals]
    rank = 1 + sum(rival < yours for rival in rivals)
    return Place(yours, rank, len(field), min(field), median(field))
