"""Which proven deals a device should hold, to play with no connection."""

import random
from collections.abc import Collection, Iterator, Sequence
from datetime import date, timedelta

from paydirt import catalogue
from paydirt.catalogue import DAILY_RULE_SETS, FIRST_DAY, Grade
from paydirt.record.deals import latest_day
from paydirt.rules import RuleSet

DEALS_OF_A_USED_CHOICE = 21
DEALS_OF_ANOTHER = 3
DAYS_AHEAD = 7


def deals_wanted(grade: Grade, used: Collection[str]) -> int:
    """Of one rule set and grade, given the difficulties that the player has chosen in it."""
    if grade in used:
        return DEALS_OF_A_USED_CHOICE
    return DEALS_OF_A_USED_CHOICE // len(Grade) if "any" in used else DEALS_OF_ANOTHER


def choose_supply(
    numbers: Sequence[int],
    count: int,
    held: Collection[int],
    met: Collection[int],
    proved: Collection[int],
) -> list[int]:
    """Deals that are new to the player: first those held, then those whose proof is ready."""
    shuffled = random.sample(numbers, len(numbers))
    return sorted(shuffled, key=lambda n: (n in met, n not in held, n not in proved))[:count]


def coming_dailies(today: date) -> Iterator[tuple[RuleSet, date, int]]:
    """`today` is the device's own date, as far as it can be."""
    today = max(FIRST_DAY, latest_day() - timedelta(2), min(today, latest_day()))
    for day in (today + timedelta(days) for days in range(DAYS_AHEAD + 1)):
        for rules in DAILY_RULE_SETS:
            yield rules, day, catalogue.daily_number(rules, day)
