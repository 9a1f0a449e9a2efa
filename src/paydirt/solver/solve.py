"""The solver's front door.

The searches are imported late because they load Numba, which the web server must never wait for.
"""

from functools import cache
from typing import Protocol

from paydirt.game import Game
from paydirt.rules import Move, PaydirtError, Position, RuleSet, check_pack
from paydirt.solver.budget import Budget, Stop
from paydirt.solver.solution import Solution, Verdict

DEFAULT_MEMORY_MB = 1024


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
    if isinstance(position, Game):
        position = position.position
    if memory_mb < 1:
        raise PaydirtError("The solver needs at least 1 MB of memory.")
    check_pack(position.all_cards())
    engine = _engine(position.rules.alternate_colours)
    budget = Budget(seconds, nodes, int(memory_mb * 2**20), stop)
    verdict, moves = engine.search(position, budget)
    seconds_to_verdict = budget.seconds_spent
    if shorten and moves:
        from paydirt.solver.shorten.driver import shorten as shorten_line

        moves = shorten_line(position, moves, stop)
    return Solution(verdict, moves, budget.nodes_spent, seconds_to_verdict)


def warm_up(rules: RuleSet, *, shorten: bool = True) -> None:
    """Compile or load the code that solves these rules. `solve` does so itself, off its clock."""
    _engine(rules.alternate_colours)
    if shorten:
        from paydirt.solver.shorten.driver import warm_up as warm_up_shortening

        warm_up_shortening(rules)


class _Engine(Protocol):
    def warm_up(self) -> None: ...

    def search(self, position: Position, budget: Budget) -> tuple[Verdict, tuple[Move, ...]]: ...


@cache
def _engine(has_twins: bool) -> _Engine:
    from paydirt.solver.garden import driver as garden
    from paydirt.solver.twins import driver as twins

    engine: _Engine = twins if has_twins else garden
    engine.warm_up()
    return engine
