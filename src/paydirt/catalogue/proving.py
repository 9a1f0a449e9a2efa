"""Proving that a listed deal can be won."""

from paydirt.rules import RuleSet, lay_out, shuffle
from paydirt.solver import Verdict, solve

PROOF_NODES = 20_000_000


def is_proved(rules: RuleSet, number: int, nodes: int = PROOF_NODES) -> bool:
    """Whether the solver finds a winning line, which it replays through the plain rules."""
    solution = solve(lay_out(rules, shuffle(number)), nodes=nodes, shorten=False)
    return solution.verdict is Verdict.WINNABLE
