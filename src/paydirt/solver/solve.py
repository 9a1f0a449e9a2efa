"""The solver's front door."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace

from paydirt.game import Game
from paydirt.rules import PACK, Move, Position, RuleSet, checked_position, one_of, play_all
from paydirt.solver.budget import Budget, Stop, check_limits
from paydirt.solver.engines import Best, Driver, driver_for
from paydirt.solver.home import most_home
from paydirt.solver.shorten import supports as can_shorten
from paydirt.solver.solution import Goal, Solution, Verdict

DEFAULT_MEMORY_MB = 1024
# A survey goes on only under the same one. It changes when any verdict or node count does, and not
# with the release or the source, so that surveys outlive upgrades. The fingerprint tests pin it.
SEARCH_VERSION = "1.0.0+ea910fa8"


def solve(
    position: Position | Game,
    *,
    goal: Goal | str = Goal.WIN,
    seconds: float | None = None,
    nodes: int | None = None,
    memory_mb: int = DEFAULT_MEMORY_MB,
    shorten: bool = True,
    stop: Stop | None = None,
    on_progress: Callable[[Solution], object] | None = None,
) -> Solution:
    """Decide whether some line wins from a position or a game, knowing where every card lies.

    With the `goal` "home", the line sends the most cards home, also in a game that is lost.
    With "shortest", it wins in the fewest moves, and `on_progress` is given each better answer.

    The search ends once `seconds`, `nodes` or `memory_mb` is spent, or `stop` is set, and gives
    the best that it has. Without `seconds` and `stop`, the same input always gives the same answer.
    """
    position = checked_position(position.position if isinstance(position, Game) else position)
    check_limits(seconds, nodes, memory_mb, stop)
    if on_progress is not None and not callable(on_progress):
        raise TypeError("Give on_progress as a function that takes a solution.")
    goal = one_of(Goal, goal, "goal")
    if goal is Goal.SHORTEST:
        warm_up(position.rules, goal=goal)
    search = most_home if goal is Goal.HOME else _any_win
    driver = driver_for(position.rules)
    budget = Budget(seconds, nodes, int(memory_mb * 2**20), stop)
    verdict, (moves, cards_home, proven) = search(driver, position, budget)
    solution = Solution(
        verdict, moves, budget.nodes_spent, budget.seconds_spent, cards_home, proven
    )
    if goal is Goal.SHORTEST and moves:
        for better in _ever_shorter(position, solution, budget, shorten):
            solution = replace(better, nodes=budget.nodes_spent, seconds=budget.seconds_spent)
            if on_progress:
                on_progress(solution)
        return replace(solution, nodes=budget.nodes_spent, seconds=budget.seconds_spent)
    if shorten:
        moves = _shortened(position, solution, stop)
        if cards_home < len(PACK):  # on its way, a short line may pick up more than was asked
            cards_home = play_all(position, moves).cards_home
    return replace(solution, moves=moves, cards_home=cards_home)


def warm_up(rules: RuleSet, *, shorten: bool = True, goal: Goal = Goal.WIN) -> None:
    """Compile or load the code that solves these rules. `solve` does so itself, off its clock."""
    driver_for(rules)
    if shorten and can_shorten(rules):
        from paydirt.solver.shorten.driver import warm_up as warm_up_shortening

        warm_up_shortening(rules)
    if goal is Goal.SHORTEST and can_shorten(rules):
        from paydirt.solver.shortest.driver import warm_up as warm_up_proving

        warm_up_proving(rules)


def _any_win(driver: Driver, position: Position, budget: Budget) -> tuple[Verdict, Best]:
    try:
        verdict, moves = driver.search(position, budget)
    except MemoryError:  # the machine has less than was allowed
        verdict, moves = Verdict.UNKNOWN, ()
    cards_home = len(PACK) if moves else position.cards_home
    return verdict, Best(moves, cards_home, proven=verdict is not Verdict.UNKNOWN)


def _ever_shorter(
    position: Position, win: Solution, budget: Budget, shorten: bool
) -> Iterator[Solution]:
    def bracket(moves: tuple[Move, ...], lower_bound: int) -> Solution:
        return replace(win, moves=moves, proven=len(moves) == lower_bound, lower_bound=lower_bound)

    moves, cards_left = win.moves, len(PACK) - position.cards_home
    yield bracket(moves, cards_left)
    if shorten and len(moves := _shortened(position, win, budget.stop)) < len(win.moves):
        yield bracket(moves, cards_left)
    if len(moves) > cards_left and can_shorten(position.rules):
        from paydirt.solver.shortest.driver import narrow

        with suppress(MemoryError):
            for known in narrow(position, moves, budget, sweeps=shorten):
                yield bracket(*known)


def _shortened(position: Position, found: Solution, stop: Stop | None) -> tuple[Move, ...]:
    if not (found.moves and can_shorten(position.rules)):
        return found.moves
    from paydirt.solver.shorten.driver import shorten

    return shorten(position, found.moves, stop, known_to_win=found.cards_home == len(PACK))
