"""Plans for any game: playouts while a card is unseen, and then the solver."""

from paydirt import solver
from paydirt.players.expert import supports
from paydirt.players.expert.salvage import Moves, salvage
from paydirt.players.expert.simplifying import simplify, sure_start
from paydirt.rules import RuleSet, Sight
from paydirt.solver import Goal, Verdict
from paydirt.solver.budget import Stop

# The budgets for one plan.
PLAYOUT_NODES = 300_000
SOLVER_NODES = 1_000_000


def plan(sight: Sight, seed: int, stop: Stop | None = None, goal: Goal = Goal.WIN) -> Moves:
    """The next moves, of which only the last can show a new card; none if the player gives up."""
    simple = supported(sight, seed)
    line = _plan(simple, seed, stop)
    return line if simple == sight else sure_start(sight, line)


def _plan(sight: Sight, seed: int, stop: Stop | None) -> Moves:
    position = sight.imagine()
    if sight.unseen:
        from paydirt.players.expert.planning import way_forward

        return way_forward(sight, seed, PLAYOUT_NODES) or salvage(position, hopeful=False)
    found = solver.solve(position, nodes=SOLVER_NODES, stop=stop)
    if found.verdict is Verdict.WINNABLE:
        return found.moves
    return salvage(position, hopeful=found.verdict is Verdict.UNKNOWN)


def warm_up(rules: RuleSet) -> None:
    """Compile or load the code that plays by these rules."""
    rules.require(supports(rules), "The expert")
    solver.warm_up(rules)
    if rules.face_down:
        from paydirt.players.expert import planning

        planning.warm_up(rules)


def supported(sight: Sight, seed: int) -> Sight:
    """The sight as the expert can think about it. Rules that it does not play are refused."""
    sight.rules.require(supports(sight.rules), "The expert")
    return simplify(sight, seed)
