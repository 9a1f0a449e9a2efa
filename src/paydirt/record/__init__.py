"""A player's record as plain logic: attempts, their results, merging copies, and streaks."""

from paydirt.record.attempts import MAX_ACTIONS, Attempt, Notes, Reading, Result
from paydirt.record.deals import Deal, daily_deal, latest_day, numbered_deal
from paydirt.record.merging import Copy, Log, Merger, combine, merge
from paydirt.record.saved import Progress, SavedGame

__all__ = [
    "MAX_ACTIONS",
    "Attempt",
    "Copy",
    "Deal",
    "Log",
    "Merger",
    "Notes",
    "Progress",
    "Reading",
    "Result",
    "SavedGame",
    "combine",
    "daily_deal",
    "latest_day",
    "merge",
    "numbered_deal",
]
