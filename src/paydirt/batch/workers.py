"""What local processes and a cluster have in common."""

from collections.abc import Callable
from typing import Any, NamedTuple

# On Windows, Ctrl-C cannot break into a wait, so the main thread makes none longer than this.
WAIT_SECONDS = 0.2

Task = Callable[[], object]
Fetch = Callable[[], Any]
"""Waits for a task, and returns its result or raises its error."""


class Workers(NamedTuple):
    start: Callable[[Task], Fetch]
    size: int


class BatchError(RuntimeError):
    """Workers could not be reached, or were lost. The message is written for the user."""
