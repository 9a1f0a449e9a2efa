"""Bringing SQLite's commits to the disk without making a move wait for it."""

import threading
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress

from sqlalchemy import Connection

from paydirt.store.errors import UnavailableError

FLUSH_SECONDS = 1.0


class Flusher:
    """Checkpoints the write-ahead log on another thread, soon after each commit.

    Left alone, SQLite does it inside every few hundredth commit, and all players wait.
    """

    def __init__(self, connect: Callable[[], AbstractContextManager[Connection]]) -> None:
        self._connect = connect
        self._timer: threading.Timer | None = None
        self._is_due = False

    def flush_soon(self) -> None:
        """For one writer at a time to call."""
        if not self._is_due:
            self._is_due = True
            self._timer = threading.Timer(FLUSH_SECONDS, self._flush)
            self._timer.daemon = True
            self._timer.start()

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer.join()
        self._is_due = False

    def _flush(self) -> None:
        self._is_due = False
        # The next request reports a database that is away or full.
        with suppress(UnavailableError), self._connect() as connection:
            # The log starts afresh only once all of it is copied, with what came in meanwhile.
            for _ in range(2):
                connection.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)").all()
