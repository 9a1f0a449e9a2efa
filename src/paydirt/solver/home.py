"""The most cards that any line sends home, which is the best Vegas score."""

from contextlib import suppress

from paydirt.rules import PACK, Position
from paydirt.solver.budget import Budget
from paydirt.solver.engines import Best, Driver
from paydirt.solver.solution import Verdict

_FIRST_LOOK = 50_000  # nodes, which settle most deals


def most_home(driver: Driver, position: Position, budget: Budget) -> tuple[Verdict, Best]:
    """The verdict, and the best line that the budget finds.

    The search for a win cuts more, so it decides hard deals sooner. But it has no line to show
    for a loss, so it comes between two searches for cards, and gets only half of what is left.
    """
    best = Best((), position.cards_home, proven=position.is_won)
    verdict = Verdict.UNKNOWN
    if not best.proven:
        with suppress(MemoryError), budget.part(0.5, _FIRST_LOOK) as part:
            best = driver.most_home(position, part, best)
    if not best.proven:
        with suppress(MemoryError), budget.part(0.5) as part:
            verdict, moves = driver.search(position, part)
            if verdict is Verdict.WINNABLE:
                best = Best(moves, len(PACK), proven=True)
    if not best.proven:
        with suppress(MemoryError), budget.part(1) as part:
            best = driver.most_home(position, part, best)
    if best.proven:
        verdict = Verdict.WINNABLE if best.cards_home == len(PACK) else Verdict.UNWINNABLE
    return verdict, best
