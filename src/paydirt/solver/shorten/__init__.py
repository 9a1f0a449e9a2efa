"""Shortens a line: a beam search that the line itself guides."""

from paydirt.rules import RuleSet
from paydirt.solver.garden import supports as is_garden
from paydirt.solver.twins import supports as has_twins

MAX_PILES = 8


def supports(rules: RuleSet) -> bool:
    return len(rules.piles) <= MAX_PILES and (has_twins(rules) or is_garden(rules))
