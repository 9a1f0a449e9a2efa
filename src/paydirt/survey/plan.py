"""What a survey is to measure, and the work of one task."""

import hashlib
from dataclasses import dataclass, field
from functools import cache
from importlib import metadata
from pathlib import Path

from paydirt import solver
from paydirt.rules import MAX_DEAL_NUMBER, PaydirtError, RuleSet, lay_out, shuffle

DEFAULT_NODES = 10_000_000


class SurveyError(PaydirtError):
    """A survey that cannot be started or resumed."""


@cache
def solver_version() -> str:
    """The release and a digest of its solver, since any edit may change what a budget decides."""
    digest = hashlib.sha256()
    for source in sorted(Path(solver.__file__).parent.rglob("*.py"), key=Path.as_posix):
        digest.update(source.read_text(encoding="utf-8").encode())
    return f"{metadata.version('paydirt-solitaire')}+{digest.hexdigest()[:8]}"


@dataclass(frozen=True, slots=True)
class Plan:
    rules: RuleSet
    count: int
    first: int = 1
    nodes: int = DEFAULT_NODES  # for each deal
    version: str = field(default_factory=solver_version)

    def __post_init__(self) -> None:
        if min(self.count, self.first, self.nodes) < 1:
            raise SurveyError("A survey's count, first deal and nodes are each at least 1.")
        if self.last > MAX_DEAL_NUMBER:
            raise SurveyError(f"This survey would pass the last deal number, {MAX_DEAL_NUMBER}.")

    @property
    def last(self) -> int:
        return self.first + self.count - 1


# A deal's number, verdict, nodes and seconds. A named tuple would take far longer to unpickle.
Result = tuple[int, solver.Verdict, int, float]


def solve_deals(plan: Plan, numbers: range) -> list[Result]:
    if plan.version != solver_version():
        raise SurveyError(
            f"A worker runs Paydirt {solver_version()}, and this survey needs {plan.version}."
        )
    results = []
    for number in numbers:
        found = solver.solve(lay_out(plan.rules, shuffle(number)), nodes=plan.nodes, shorten=False)
        results.append((number, found.verdict, found.nodes, found.seconds))
    return results
