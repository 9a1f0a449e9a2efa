"""Reading an iterable on a thread of its own, so that a slow source holds nothing else up."""

import signal
import threading
from collections.abc import Iterable, Iterator
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Generic, TypeVar

from paydirt.batch.workers import WAIT_SECONDS

Item = TypeVar("Item")


class ReadAhead(Generic[Item]):
    """The items of an iterable, read at most `limit` ahead. Its errors are raised in their turn."""

    def __init__(self, items: Iterable[Item], limit: int) -> None:
        self.total: int | None = None  # known once the last item has been read
        self._queue: SimpleQueue[tuple[Item] | BaseException | None] = SimpleQueue()
        self._room = threading.Semaphore(limit)
        self._closed = False
        self._reader = threading.Thread(target=self._read, args=(items,), daemon=True)
        self._reader.start()

    def __iter__(self) -> Iterator[Item]:
        while (entry := self._next_entry()) is not None:
            if isinstance(entry, BaseException):
                raise entry
            self._room.release()
            yield entry[0]

    def wait_for_total(self, seconds: float) -> int | None:
        self._reader.join(seconds)
        return self.total

    def close(self) -> None:
        self._closed = True
        self._room.release()

    def _next_entry(self) -> tuple[Item] | BaseException | None:
        while True:
            with suppress(Empty):
                return self._queue.get(timeout=WAIT_SECONDS)

    def _read(self, items: Iterable[Item]) -> None:
        # Ctrl-C is for the main thread. Processes that this thread starts inherit the mask.
        if hasattr(signal, "pthread_sigmask"):
            signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        count = 0
        try:
            for item in items:
                self._queue.put((item,))
                count += 1
                self._room.acquire()
                if self._closed:
                    return
            self.total = count
        except BaseException as error:
            self._queue.put(error)
        finally:
            self._queue.put(None)
