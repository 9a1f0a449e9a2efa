"""The solver's front door.

The searches are imported late because they load Numba, which the web server must never wait for.
"""

from functools import cache
from importlib import import_module
from typing import Protocol, cast

from paydirt.game import Game
from paydirt.rules import Move, Position, RuleSet, checked_position
from paydirt.solver import garden, twins
from paydirt.solver.budget import Budget, Stop, check_limits
from paydirt.solver.shorten import supports as can_shorten
from paydirt.solver.solution import Solution, Verdict

_ENGINES = (twins, garden)
DEFAULT_MEMORY_MB = 1024
# A survey goes on only under the same one. It changes when any verdict or node count does, and not
# with the release or the source, so that surveys outlive upgrades. The fingerprint tests pin it.
SEARCH_VERSION = "1.0.0+ea910fa8"


def solve(
    position: Position | Game,
    *,
    seconds: float | None = None,
    nodes: int | None = None,
    memory_mb: int = DEFAULT_MEMORY_MB,
    shorten: bool = True,
    stop: Stop | None = None,
) -> Solution:
    """Decide whether some line wins from a position or a game, knowing where every card lies.

    The verdict is `unknown` once `seconds`, `nodes` or `memory_mb` is spent, or `stop` is set.
    Without `seconds` and `stop`, the same input always gives the same answer.
    """
    position = checked_position(position.position if isinstance(position, Game) else position)
    check_limits(seconds, nodes, memory_mb, stop)
    driver = _driver_for(position.rules)
    budget = Budget(seconds, nodes, int(memory_mb * 2**20), stop)
    try:
        verdict, moves = driver.search(position, budget)
    except MemoryError:  # the machine has less than was allowed
        verdict, moves = Verdict.UNKNOWN, ()
    seconds_to_verdict = budget.seconds_spent
    if shorten and moves and can_shorten(position.rules):
        from paydirt.solver.shorten.driver import shorten as shorten_line

        moves = shorten_line(position, moves, stop)
    return Solution(verdict, moves, budget.nodes_spent, seconds_to_verdict)


def supports(rules: RuleSet) -> bool:
    """Whether some search can prove a loss under these rules. `solve` refuses all others."""
    return any(engine.supports(rules) for engine in _ENGINES)


def warm_up(rules: RuleSet, *, shorten: bool = True) -> None:
    """Compile or load the code that solves these rules. `solve` does so itself, off its clock."""
    _driver_for(rules)
    if shorten and can_shorten(rules):
        from paydirt.solver.shorten.driver import warm_up as warm_up_shortening

        warm_up_shortening(rules)


class _Driver(Protocol):
    def warm_up(self) -> None: ...

    def search(self, position: Position, budget: Budget) -> tuple[Verdict, tuple[Move, ...]]: ...


@cache
def _driver_for(rules: RuleSet) -> _Driver:
    rules.require(supports(rules), "The solver")
    return _load(next(engine.__name__ for engine in _ENGINES if engine.supports(rules)))


@cache
def _load(engine: str) -> _Driver:
    driver = cast(_Driver, import_module(f"{engine}.driver"))
    driver.warm_up()
    return driver
