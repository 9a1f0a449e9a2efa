"""How much one player, or one address, may ask for. Each worker process keeps its own count."""

import math
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from fastapi import HTTPException

from paydirt.words import Message

MAX_BODY_BYTES = 256 * 1024
MAX_IMPORT_BYTES = 1024**3

_HOUR = 3600
_REMEMBERED = 20_000
_TOO_MANY_GAMES = Message("too_many_games", "That is too many new games for now.")
_TOO_MUCH_SOLVING = Message("too_much_solving", "You have had your share of the solver for now.")
_TOO_MANY_FILES = Message("too_many_files", "That is too many imports and exports for now.")


class Allowance:
    """So much an hour for each key. It may be spent at once, and comes back steadily."""

    def __init__(
        self, per_hour: float, refusal: str, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._seconds_each = _HOUR / per_hour
        self._refusal = refusal
        self._clock = clock
        self._whole_again_at: OrderedDict[str, float] = OrderedDict()
        self._lock = threading.Lock()

    def check(self, key: str) -> None:
        """Answer 429 unless at least one unit is left."""
        now = self._clock()
        wait = self._whole_again_at.get(key, now) - now + self._seconds_each - _HOUR
        if wait > 1e-6:
            seconds = math.ceil(wait)
            detail = Message(
                "rate_limited",
                "{reason} Try again in {seconds} s.",
                reason=self._refusal,
                seconds=seconds,
            )
            raise HTTPException(429, detail, {"Retry-After": str(seconds)})

    def spend(self, key: str, amount: float = 1) -> None:
        """Record what was used. A cost that is known only afterwards may leave a debt."""
        now = self._clock()
        with self._lock:
            owed_until = max(self._whole_again_at.pop(key, now), now)
            self._whole_again_at[key] = owed_until + amount * self._seconds_each
            if len(self._whole_again_at) > _REMEMBERED:
                self._whole_again_at.popitem(last=False)


class Limit:
    """An allowance for each player, and a larger one for each address, as cookies are free."""

    def __init__(self, per_player: float, per_address: float, refusal: str) -> None:
        self._players = Allowance(per_player, refusal)
        self._addresses = Allowance(per_address, refusal)

    def check(self, player: str, address: str) -> None:
        self._players.check(player)
        self._addresses.check(address)

    def spend(self, player: str, address: str, amount: float = 1) -> None:
        self._players.spend(player, amount)
        self._addresses.spend(address, amount)

    def take(self, player: str, address: str) -> None:
        self.check(player, address)
        self.spend(player, address)

    @contextmanager
    def timing(self, player: str, address: str) -> Iterator[None]:
        """Spend the seconds that a block takes, and one beforehand, which bounds a burst."""
        self.take(player, address)
        began = time.monotonic()
        try:
            yield
        finally:
            self.spend(player, address, time.monotonic() - began)


@dataclass(frozen=True)
class RateLimits:
    new_games: Limit = field(default_factory=lambda: Limit(2_000, 20_000, _TOO_MANY_GAMES))
    solver_seconds: Limit = field(default_factory=lambda: Limit(900, 3_600, _TOO_MUCH_SOLVING))
    record_seconds: Limit = field(default_factory=lambda: Limit(900, 1_800, _TOO_MANY_FILES))
