"""What one search may spend."""

import math
import time
from typing import Protocol

# Compiled code sees no clock and no Ctrl-C, so it returns after this many nodes.
_SLICE = 40_000


class Stop(Protocol):
    """A flag set from outside, such as a `threading.Event`."""

    def is_set(self) -> bool: ...


class Budget:
    """Time, nodes and memory. A search asks for `next_slice` nodes at a time and spends them."""

    def __init__(
        self, seconds: float | None, nodes: int | None, memory_bytes: int, stop: Stop | None
    ) -> None:
        self.memory_bytes = memory_bytes
        self.stop = stop
        self.nodes_spent = 0
        self._nodes = nodes
        self._started = time.perf_counter()
        self._seconds = math.inf if seconds is None else seconds

    @property
    def seconds_spent(self) -> float:
        return time.perf_counter() - self._started

    @property
    def is_interrupted(self) -> bool:
        return self.seconds_spent >= self._seconds or (self.stop is not None and self.stop.is_set())

    def next_slice(self) -> int:
        """How many nodes to search before asking again; 0 when the search must end."""
        if self.is_interrupted:
            return 0
        if self._nodes is None:
            return _SLICE
        return max(0, min(_SLICE, self._nodes - self.nodes_spent))

    def spend(self, nodes: int) -> None:
        self.nodes_spent += nodes
