"""How often the harder goals are proven in time: `python -m benchmarks.goals shortest`, or `home`.

It takes the first deals of deals.tsv that the goal is for: the winnable ones for the shortest win,
and the lost ones for the most cards home. Times and the limit are CPU time, so the machine may be
busy. A peer is a command as for solver.py, which is also given --goal, and prints `proven`.
"""

import argparse
import shlex
import time
from collections.abc import Iterator
from statistics import mean, median
from typing import NamedTuple

from benchmarks.solver import SECONDS, Case, print_row, read_cases, run_peer
from paydirt.cli.output import duration
from paydirt.notation import parse_move
from paydirt.rules import RULE_SETS, Move, RuleSet, lay_out, play_all
from paydirt.solver import Goal, solve, warm_up

COLUMNS = "Rule set", "Solver", "Deals", "Proven", "Total", "Median", "Worst", "Mean line"
VERDICTS = {Goal.SHORTEST: "W", Goal.HOME: "L"}


class Answer(NamedTuple):
    moves: tuple[Move, ...]
    proven: bool
    seconds: float


class CpuLimit:
    def __init__(self, seconds: float) -> None:
        self._began, self._seconds = time.process_time(), seconds

    @property
    def spent(self) -> float:
        return time.process_time() - self._began

    def is_set(self) -> bool:
        return self.spent >= self._seconds


def ask_paydirt(rules: RuleSet, cases: list[Case], goal: Goal, seconds: float) -> Iterator[Answer]:
    warm_up(rules, goal=goal)
    for case in cases:
        limit = CpuLimit(seconds)
        found = solve(lay_out(rules, case.cards), goal=goal, stop=limit)
        yield Answer(found.moves, found.proven, limit.spent)


def figures(answers: list[Answer]) -> list[str]:
    times = [answer.seconds for answer in answers]
    lengths = [len(answer.moves) for answer in answers if answer.moves]
    return [
        str(len(answers)),
        str(sum(answer.proven for answer in answers)),
        *map(duration, (sum(times), median(times), max(times))),
        f"{mean(lengths):.1f}" if lengths else "",
    ]


def check(rules: RuleSet, cases: list[Case], ours: list[Answer], theirs: list[Answer]) -> None:
    """No line of a peer's may do better than one that Paydirt has proven."""
    for case, our, their in zip(cases, ours, theirs, strict=True):
        start = lay_out(rules, case.cards)
        our_cards, their_cards = (play_all(start, it.moves).cards_home for it in (our, their))
        is_shorter = play_all(start, their.moves).is_won and len(their.moves) < len(our.moves)
        if our.proven and (their_cards > our_cards or is_shorter):
            raise SystemExit(f"The peer beats a proven line of {rules.name}: {case.cards}")


def measure(rules: RuleSet, args: argparse.Namespace) -> None:
    cases = [case for case in read_cases(rules, None) if case.known == VERDICTS[args.goal]]
    cases = cases[: args.limit]
    ours = list(ask_paydirt(rules, cases, args.goal, args.seconds))
    print_row([rules.description, "Paydirt", *figures(ours)])
    if args.peer:
        theirs = [
            Answer(tuple(map(parse_move, fields["moves"])), fields["proven"], fields["seconds"])
            for fields in run_peer([*args.peer, "--goal", args.goal], rules, cases, args.seconds)
        ]
        if theirs:
            print_row([rules.description, "peer", *figures(theirs)])
            check(rules, cases, ours, theirs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("goal", type=Goal, choices=VERDICTS)
    names = [name for name in RULE_SETS if "classic" not in name]
    parser.add_argument("--rules", nargs="+", choices=names, default=names, metavar="NAME")
    parser.add_argument("--limit", type=int, default=100, metavar="N", help="deals; 100")
    parser.add_argument("--seconds", type=float, default=SECONDS, help=f"for one deal; {SECONDS}")
    parser.add_argument("--peer", type=shlex.split, metavar="COMMAND")
    args = parser.parse_args()
    if args.limit < 1:
        parser.error("--limit is at least 1")
    print_row(COLUMNS)
    print_row(["---"] * 2 + ["--:"] * (len(COLUMNS) - 2))
    for name in args.rules:
        measure(RULE_SETS[name], args)


if __name__ == "__main__":
    main()
