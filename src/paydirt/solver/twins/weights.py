"""The search's priorities for each kind of game, from `benchmarks/tune_solver.py`."""

from paydirt.rules import RuleSet, Spare
from paydirt.solver.twins.priority import Weights

WEIGHTS = {
    "free": Weights(3, 9, 17, 1, -8, -3, -1, 12, -3, -3, 0, 0, 36, 61),
    "fan": Weights(8, 3, 8, 1, 0, 0, 8, 0, 0, 0, 0, 0, 8, 16),
    "draw 3": Weights(5, 6, 7, 14, 4, -8, -2, 19, 13, -3, 0, 0, 26, 58),
    "draw 3, limited": Weights(11, 3, 5, 9, -1, -10, 8, -5, 9, -3, 8, 155, 3, 20),
    "draw 1, limited": Weights(4, 5, 2, 8, 4, -12, 14, 12, 7, -7, 5, 144, 17, 32),
}


def kind_of(rules: RuleSet) -> str:
    if rules.spare is Spare.FAN:
        return "fan"
    if rules.passes is not None:  # the other draws are most like draw 3
        return "draw 1, limited" if rules.draw == 1 else "draw 3, limited"
    return "free" if rules.draw == 1 else "draw 3"
