"""Exact verdicts and short winning lines. Numba loads with the first search, not on import."""

from paydirt.solver.engines import supports
from paydirt.solver.solution import Goal, Solution, Verdict
from paydirt.solver.solve import DEFAULT_MEMORY_MB, SEARCH_VERSION, solve, warm_up

__all__ = [
    "DEFAULT_MEMORY_MB",
    "SEARCH_VERSION",
    "Goal",
    "Solution",
    "Verdict",
    "solve",
    "supports",
    "warm_up",
]
