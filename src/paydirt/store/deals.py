"""Choosing catalogue deals, so that a player meets none twice until its grade is used up."""

import random
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

from sqlalchemy import Connection, delete, select

from paydirt import catalogue
from paydirt.catalogue import Grade
from paydirt.rules import BadDealError, RuleSet, shuffle
from paydirt.store.attempts import Deal
from paydirt.store.database import insert_if_new
from paydirt.store.schema import met_deals

_EARLIEST_TIME_ZONE = timedelta(hours=14)


def numbered_deal(rules: RuleSet, number: int) -> Deal:
    return Deal(rules, shuffle(number), number, catalogue.grade_of(rules, number))


def daily_deal(rules: RuleSet, day: date) -> Deal:
    if day > latest_day():
        raise BadDealError(f"The daily deal for {day} is not out yet.")
    return replace(numbered_deal(rules, catalogue.daily_number(rules, day)), daily=day)


def latest_day() -> date:
    """Today, wherever on Earth it is latest."""
    return (datetime.now(UTC) + _EARLIEST_TIME_ZONE).date()


def fresh_deal(connection: Connection, player_id: int, rules: RuleSet, grade: Grade | None) -> Deal:
    """A proven deal of this grade, or of any, that the player has not met."""
    numbers = catalogue.deal_numbers(rules, grade)
    theirs = (met_deals.c.player_id == player_id) & (met_deals.c.rules == rules.name)
    met = set(connection.scalars(select(met_deals.c.number).where(theirs)))
    unmet = [number for number in numbers if number not in met] if met else numbers
    if not unmet:
        connection.execute(delete(met_deals).where(theirs, met_deals.c.number.in_(list(numbers))))
    return numbered_deal(rules, random.choice(unmet or numbers))


def mark_as_met(connection: Connection, player_id: int, deal: Deal) -> None:
    if deal.grade is not None:
        row = {"player_id": player_id, "rules": deal.rules.name, "number": deal.number}
        connection.execute(insert_if_new(connection, met_deals), row)
