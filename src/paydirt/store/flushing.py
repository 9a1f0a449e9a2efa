"""Bringing SQLite's commits to the disk without making a move wait for it."""

import os
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from pathlib import Path

from sqlalchemy import Connection

from paydirt.store.errors import UnavailableError

FLUSH_SECONDS = 1.0


class Flusher:
    """Checkpoints the write-ahead log on another thread, soon after each commit.

    Left alone, SQLite does it inside every few hundredth commit, and all players wait.
    """

    def __init__(self, connect: Callable[[], AbstractContextManager[Connection]], file: Path):
        self._connect = connect
        self._log = Path(f"{file}-wal")
        self._thread: threading.Thread | None = None
        self._is_due, self._is_stopping = threading.Event(), threading.Event()

    def flush_soon(self) -> None:
        """For one writer at a time to call."""
        self._is_due.set()
        if self._thread is None:
            self._is_stopping.clear()
            self._thread = threading.Thread(target=self._keep_flushing, daemon=True)
            self._thread.start()

    def stop(self) -> None:
        if self._thread:
            self._is_stopping.set()
            self._is_due.set()
            self._thread.join()
            self._thread = None

    def _keep_flushing(self) -> None:
        while self._is_due.wait() and not self._is_stopping.wait(FLUSH_SECONDS):
            self._is_due.clear()
            if not self._flush() or self._is_stopping.is_set():
                self._is_due.set()

    def _flush(self) -> bool:
        """Whether all of the log reached the main file."""
        # The next request reports a database that is away or full.
        with suppress(UnavailableError, OSError), self._connect() as connection:
            # The log starts afresh only once all of it is copied, with what came in meanwhile.
            for _ in range(2):
                busy, pages, copied = connection.exec_driver_sql("PRAGMA wal_checkpoint").one()
            if not busy and copied == pages:
                return True
            # A reader with an older snapshot, such as a backup, keeps SQLite from flushing at all.
            with self._log.open("rb+") as log:
                os.fsync(log.fileno())
        return False
