"""A survey's running totals, in a size that barely grows with the number of deals."""

import math
from collections import Counter

from paydirt.solver import Verdict
from paydirt.survey.estimate import Estimate
from paydirt.survey.plan import Result

BINS_PER_DECADE = 4

_SHORTEST_SECONDS = 1e-6
_MILESTONE_GROWTH = 1.05


class Tally:
    def __init__(self) -> None:
        self.count = 0
        self.seconds = 0.0
        self.verdicts: Counter[Verdict] = Counter()
        # Deals by verdict and time. Bin b starts at 10 ** (b / BINS_PER_DECADE) seconds.
        self.times: Counter[tuple[Verdict, int]] = Counter()
        self.milestones: list[Estimate] = []
        self._next_milestone = 1.0

    @property
    def estimate(self) -> Estimate:
        return Estimate(
            self.verdicts[Verdict.WINNABLE],
            self.verdicts[Verdict.UNWINNABLE],
            self.verdicts[Verdict.UNKNOWN],
        )

    def add(self, result: Result) -> None:
        _, verdict, _, seconds = result
        self.count += 1
        self.seconds += seconds
        self.verdicts[verdict] += 1
        decades = math.log10(max(seconds, _SHORTEST_SECONDS))
        self.times[verdict, math.floor(decades * BINS_PER_DECADE)] += 1
        if self.count >= self._next_milestone:
            self.milestones.append(self.estimate)
            self._next_milestone = self.count * _MILESTONE_GROWTH
