"""A deal, with where it came from."""

from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, timedelta

from paydirt import catalogue
from paydirt.catalogue import Grade
from paydirt.rules import BadDealError, Cards, RuleSet, shuffle

_EARLIEST_TIME_ZONE = timedelta(hours=14)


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


def numbered_deal(rules: RuleSet, number: int) -> Deal:
    return Deal(rules, shuffle(number), number, catalogue.grade_of(rules, number))


def daily_deal(rules: RuleSet, day: date) -> Deal:
    if day > latest_day():
        raise BadDealError.because(
            "daily_not_out", "The daily deal for {day} is not out yet.", day=day
        )
    return replace(numbered_deal(rules, catalogue.daily_number(rules, day)), daily=day)


def latest_day() -> date:
    """Today, wherever on Earth it is latest."""
    return (datetime.now(UTC) + _EARLIEST_TIME_ZONE).date()
