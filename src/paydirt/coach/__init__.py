"""Hints and rewind, and the tasks by which a server asks a pool for them. See also `reviews`."""

from paydirt.coach.consulting import Consultation
from paydirt.coach.deciding import Finding, Limits, outlook, solution
from paydirt.coach.hints import Hint, as_guess, fair_hint, hint, hint_from_plan, looks_odd
from paydirt.coach.opponent import goal_for, paced
from paydirt.coach.plan import (
    Plan,
    format_plan,
    parse_plan,
    plan_to_keep,
    winning_line,
    winning_tail,
)
from paydirt.coach.rewind import WayBack, way_back
from paydirt.coach.sentences import REASONS
from paydirt.coach.tasks import Tasks

__all__ = [
    "REASONS",
    "Consultation",
    "Finding",
    "Hint",
    "Limits",
    "Plan",
    "Tasks",
    "WayBack",
    "as_guess",
    "fair_hint",
    "format_plan",
    "goal_for",
    "hint",
    "hint_from_plan",
    "looks_odd",
    "outlook",
    "paced",
    "parse_plan",
    "plan_to_keep",
    "solution",
    "way_back",
    "winning_line",
    "winning_tail",
]
