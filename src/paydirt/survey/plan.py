"""What a survey is to measure, and the work of one task."""

from dataclasses import dataclass
from numbers import Integral, Real

from paydirt import solver
from paydirt.rules import MAX_DEAL_NUMBER, PaydirtError, RuleSet, lay_out, shuffle

DEFAULT_NODES = 10_000_000


class SurveyError(PaydirtError):
    """A survey that cannot be started or resumed."""


def check_at_least_one(name: str, number: float, kind: type = Integral) -> None:
    if not isinstance(number, kind):
        wanted = "a whole number" if kind is Integral else "a number"
        raise TypeError(f"Give {name} as {wanted}, not as {type(number).__name__}.")
    if not number >= 1:
        raise SurveyError(f"A survey's {name} must be at least 1, not {number}.")


@dataclass(frozen=True, slots=True)
class Plan:
    rules: RuleSet
    count: int
    first: int = 1
    nodes: int = DEFAULT_NODES  # for each deal
    version: str = solver.SEARCH_VERSION

    def __post_init__(self) -> None:
        check_at_least_one("count", self.count)
        check_at_least_one("first", self.first)
        check_at_least_one("nodes", self.nodes, Real)
        if self.last > MAX_DEAL_NUMBER:
            raise SurveyError(f"This survey would pass the last deal number, {MAX_DEAL_NUMBER}.")

    @property
    def last(self) -> int:
        return self.first + self.count - 1


# A deal's number, verdict, nodes and seconds. A named tuple would take far longer to unpickle.
Result = tuple[int, solver.Verdict, int, float]


def solve_deals(plan: Plan, numbers: range) -> list[Result]:
    if plan.version != solver.SEARCH_VERSION:
        raise SurveyError(
            f"A worker's search has version {solver.SEARCH_VERSION}, "
            f"and this survey needs {plan.version}."
        )
    results = []
    for number in numbers:
        found = solver.solve(lay_out(plan.rules, shuffle(number)), nodes=plan.nodes, shorten=False)
        results.append((number, found.verdict, found.nodes, found.seconds))
    return results
