"""Which search plays which rules.

The searches are imported late because they load Numba, which the web server must never wait for.
"""

from functools import cache
from importlib import import_module
from typing import NamedTuple, Protocol, cast

from paydirt.rules import Move, Position, RuleSet
from paydirt.solver import garden, twins
from paydirt.solver.budget import Budget
from paydirt.solver.solution import Verdict

_ENGINES = (twins, garden)


class Best(NamedTuple):
    """The line that sends the most cards home, of those found so far."""

    moves: tuple[Move, ...]
    cards_home: int
    proven: bool


class Driver(Protocol):
    def warm_up(self) -> None: ...

    def search(self, position: Position, budget: Budget) -> tuple[Verdict, tuple[Move, ...]]: ...

    def most_home(self, position: Position, budget: Budget, best: Best) -> Best: ...


def supports(rules: RuleSet) -> bool:
    """Whether some search can prove a loss under these rules. `solve` refuses all others."""
    return any(engine.supports(rules) for engine in _ENGINES)


@cache
def driver_for(rules: RuleSet) -> Driver:
    rules.require(supports(rules), "The solver")
    return _load(next(engine.__name__ for engine in _ENGINES if engine.supports(rules)))


@cache
def _load(engine: str) -> Driver:
    driver = cast(Driver, import_module(f"{engine}.driver"))
    driver.warm_up()
    return driver
