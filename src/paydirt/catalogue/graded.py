"""The graded deals."""

from collections.abc import Sequence
from enum import StrEnum
from functools import cache

from paydirt.catalogue.files import read_list
from paydirt.rules import TABLE_RULE_SETS, RuleSet


class Grade(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


@cache
def deal_numbers(rules: RuleSet, grade: Grade | None = None) -> Sequence[int]:
    """The proven deals of one grade, or of all, in rising order.

    A rule set that the site does not deal has none.
    """
    if rules not in TABLE_RULE_SETS:
        return ()
    return tuple(sorted(_grades(rules))) if grade is None else read_list(rules, Grade(grade))


def grade_of(rules: RuleSet, number: int) -> Grade | None:
    """None for a deal that is not among the graded ones, as no daily deal is."""
    return _grades(rules).get(number)


def is_hard_but_fair(rules: RuleSet) -> bool:
    """Whether the Hard deals of these rules are ones that the expert wins without peeking.

    With one pass, too much hangs on the order of the stock for anyone to promise that.
    """
    return rules.has_stock and rules.passes != 1


def was_hard(rules: RuleSet, number: int) -> bool:
    """Whether an earlier catalogue had a deal as Hard, and this one leaves it out."""
    return number in _formerly_hard(rules)


@cache
def _formerly_hard(rules: RuleSet) -> frozenset[int]:
    is_listed = rules in TABLE_RULE_SETS and is_hard_but_fair(rules)
    return frozenset(read_list(rules, "formerly-hard") if is_listed else ())


@cache
def _grades(rules: RuleSet) -> dict[int, Grade]:
    return {number: grade for grade in Grade for number in deal_numbers(rules, grade)}
