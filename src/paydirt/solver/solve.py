"""The solver's front door."""

from paydirt.rules import Position, RuleSet
from paydirt.solver.budget import Stop
from paydirt.solver.solution import Solution

DEFAULT_MEMORY_MB = 1024


def solve(
    position: Position,
    *,
    seconds: float | None = None,
    nodes: int | None = None,
    memory_mb: int = DEFAULT_MEMORY_MB,
    shorten: bool = True,
    stop: Stop | None = None,
) -> Solution:
    raise NotImplementedError


def warm_up(rules: RuleSet, *, shorten: bool = True) -> None:
    """Compile or load the code that solves these rules. `solve` does so itself, off its clock."""
    raise NotImplementedError
