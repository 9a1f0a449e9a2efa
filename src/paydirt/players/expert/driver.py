"""Plans for any game: playouts while a card is unseen, and then the solver."""

from functools import cache

from paydirt import solver
from paydirt.players.expert import supports
from paydirt.players.expert.races import Race, race_for
from paydirt.players.expert.salvage import Moves, salvage
from paydirt.players.expert.simplifying import simplify, sure_start
from paydirt.rules import DRAW, Position, RuleSet, Sight, play_all
from paydirt.solver import Goal, Verdict
from paydirt.solver.budget import Stop

# The budgets for one plan.
SOLVER_NODES = 1_000_000
_CASHING_NODES = 100_000


def plan(sight: Sight, seed: int, stop: Stop | None = None, goal: Goal = Goal.WIN) -> Moves:
    """The next moves, of which only the last can show a new card; none if the player gives up."""
    simple = supported(sight, seed)
    line = _plan(simple, seed, stop, goal)
    return line if simple == sight else sure_start(sight, line)


def plan_for_a_person(sight: Sight, seed: int, goal: Goal) -> Moves:
    """Like `plan`, but it does not go on looking through the stock if a move is as good."""
    line = plan(sight, seed, goal=goal)
    if line != (DRAW,) or not sight.can_look_freely:
        return line
    from paydirt.players.expert.planning import instead_of_looking

    return sure_start(sight, instead_of_looking(supported(sight, seed), seed, goal)) or line


def expert_wins(position: Position, seed: int = 0, race: Race | None = None) -> bool:
    """Whether it would win a Klondike from here. That is quicker to learn than the game's moves."""
    from paydirt.players.expert.planning import way_forward

    race = race or race_for(position.rules)
    while (sight := supported(Sight.of(position), seed)).unseen:
        if not (line := way_forward(sight, seed, race)):
            return False
        position = play_all(position, line)
    return solver.solve(position, nodes=SOLVER_NODES, shorten=False).verdict is Verdict.WINNABLE


def _plan(sight: Sight, seed: int, stop: Stop | None, goal: Goal) -> Moves:
    position = sight.imagine()
    if sight.unseen:
        from paydirt.players.expert.planning import way_forward

        line = way_forward(sight, seed, race_for(sight.rules), goal)
        # With no way to an unseen card, it does not matter how they are imagined.
        return line or sure_start(sight, _cash_in(position, stop))
    found = solver.solve(position, nodes=SOLVER_NODES, stop=stop)
    if found.verdict is Verdict.UNKNOWN:
        return salvage(position)
    return found.moves or _cash_in(position, stop)


def _cash_in(position: Position, stop: Stop | None) -> Moves:
    return solver.solve(position, goal=Goal.HOME, nodes=_CASHING_NODES, stop=stop).moves


def warm_up(rules: RuleSet) -> None:
    """Compile or load the code that plays by these rules."""
    _require(rules)
    solver.warm_up(rules)
    if rules.face_down:
        from paydirt.players.expert import planning

        planning.warm_up(rules)


def supported(sight: Sight, seed: int) -> Sight:
    """The sight as the expert can think about it. Rules that it does not play are refused."""
    _require(sight.rules)
    return simplify(sight, seed)


@cache
def _require(rules: RuleSet) -> None:
    rules.require(supports(rules), "The expert")
