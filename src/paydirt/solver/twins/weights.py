"""The search's priorities for each kind of game, from `benchmarks/tune_solver.py`."""

from paydirt.rules import RuleSet, Spare
from paydirt.solver.kernels.twins.priority import Weights

WEIGHTS = {
    "free": Weights(8, 6, 8, 1, 0, 0, 2, 0, 4, 0, 0, 0, 8, 48),
    "fan": Weights(8, 3, 8, 1, 0, 0, 8, 0, 0, 0, 0, 0, 8, 16),
    "draw 3": Weights(5, 6, 7, 14, 4, -8, -2, 19, 13, -3, 0, 0, 26, 58),
    "draw 3, limited": Weights(5, 6, 7, 12, 4, -8, 0, 16, 12, 0, 3, 72, 26, 48),
    "draw 1, limited": Weights(8, 6, 8, 6, 0, -12, 4, 8, 12, 0, 4, 80, 20, 16),
}


def kind_of(rules: RuleSet) -> str:
    if rules.spare is Spare.FAN:
        return "fan"
    if rules.passes is not None:
        return f"draw {rules.draw}, limited"
    return "free" if rules.draw == 1 else "draw 3"
