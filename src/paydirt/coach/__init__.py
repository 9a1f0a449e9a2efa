"""Hints, rewind and review, and the pool of processes that a server asks them of."""

from paydirt.coach.hints import Hint, fair_hint, hint, hint_from_plan
from paydirt.coach.opponent import paced
from paydirt.coach.plan import Plan, find_place, format_plan, parse_plan, winning_line
from paydirt.coach.pool import BusyError, Pool, SupersededError, Task
from paydirt.coach.reviews import Mistake, Review, review
from paydirt.coach.rewind import WayBack, way_back
from paydirt.coach.search import Finding, Limits, outlook, solution
from paydirt.coach.tasks import Tasks
from paydirt.coach.worker import WorkerLostError

__all__ = [
    "BusyError",
    "Finding",
    "Hint",
    "Limits",
    "Mistake",
    "Plan",
    "Pool",
    "Review",
    "SupersededError",
    "Task",
    "Tasks",
    "WayBack",
    "WorkerLostError",
    "fair_hint",
    "find_place",
    "format_plan",
    "hint",
    "hint_from_plan",
    "outlook",
    "paced",
    "parse_plan",
    "review",
    "solution",
    "way_back",
    "winning_line",
]
