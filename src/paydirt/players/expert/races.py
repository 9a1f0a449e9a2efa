"""How much thought goes into one choice."""

from typing import NamedTuple

from paydirt.rules import RuleSet


class Race(NamedTuple):
    nodes: int  # of playouts, about; with none, the network chooses alone
    starters: int = 10
    finalists: int = 4
    least_gain: float = 0.0005  # to be expected from an option, below which it is dropped


NO_RACE = Race(nodes=0)
SHORT_RACE = Race(nodes=200_000)
# As long as a fair hint's second allows, with room for a slow machine.
LONG_RACE = Race(nodes=2_000_000, starters=24, finalists=8, least_gain=0.00008)


def race_for(rules: RuleSet) -> Race:
    """A long race gains least where every spare card comes round again."""
    return SHORT_RACE if rules.draw == 1 and rules.passes != 1 else LONG_RACE
