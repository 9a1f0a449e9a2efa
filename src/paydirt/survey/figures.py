"""Each rule set's measured winnability: the one source for the site's pages and the docs."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from paydirt.rules import RuleSet
from paydirt.survey.estimate import Estimate

FIGURES_FILE = Path(__file__).with_name("figures.json")


@dataclass(frozen=True, slots=True)
class Figure(Estimate):
    """The counts of a survey of deals 1 to `count`."""

    nodes: int  # the budget for each deal


def winnability(rules: RuleSet) -> Figure:
    return _shipped_figures()[rules.name]


def read_figures(path: Path) -> dict[str, Figure]:
    """Figures by the name of their rule set."""
    return {name: Figure(**counts) for name, counts in json.loads(path.read_bytes()).items()}


@cache
def _shipped_figures() -> dict[str, Figure]:
    return read_figures(FIGURES_FILE)
