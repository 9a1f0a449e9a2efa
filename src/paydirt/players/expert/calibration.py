"""From the worth of an option to the chance that the expert wins by it.

The network knows how it would fare alone, and the expert plays better than that.
These figures suit only the present weights: `python -m benchmarks.chances --fit` finds new ones.
"""

import math

from paydirt.rules import RuleSet, rule_set

# The expert's log odds are the network's times the first figure, plus the second.
LINES = {
    "klondike-1-unlimited": (1.12, -0.17),
    "klondike-1-3": (0.91, 0.2),
    "klondike-1-1": (0.94, -0.16),
    "klondike-3-unlimited": (0.93, 0.3),
    "klondike-3-3": (1.14, 0.53),
    "klondike-3-1": (1.0, 0.3),  # a guess: too few games are won to fit it
}


def chance_of(worth: float, rules: RuleSet) -> float:
    return along(worth, *LINES[rule_set(draw=rules.draw, passes=rules.passes).name])


def along(worth: float, slope: float, shift: float) -> float:
    """A certainty stays one."""
    if not 0 < worth < 1:
        return float(worth >= 1)
    return 1 / (1 + math.exp(-slope * math.log(worth / (1 - worth)) - shift))
