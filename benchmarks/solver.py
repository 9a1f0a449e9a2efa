"""The solver's speed on 1,000 shuffled deals, on one core: `python benchmarks/solver.py`.

Every verdict is held to the table in deals.tsv, and every line is replayed. A peer is a command
that takes the rule options and --seconds of `paydirt solve`, reads a deal list on standard input,
and prints what `paydirt solve --json` does. It fails on rules that it does not play.

With --whole-command, each solver is run as a command, and timed from its start to its exit.
"""

import argparse
import csv
import json
import math
import os
import shlex
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import mean, median
from typing import Any, NamedTuple

from paydirt.cli.output import counted, duration
from paydirt.notation import format_cards, parse_cards, parse_move
from paydirt.rules import (
    RULE_SETS,
    TABLE_RULE_SETS,
    Cards,
    PaydirtError,
    RuleSet,
    lay_out,
    play_all,
)
from paydirt.solver import Verdict, solve, warm_up

DEALS = Path(__file__).with_name("deals.tsv")
SECONDS = 10
COLUMNS = (
    *("Rule set", "Solver", "Decided", "Wrong", "Total", "Median", "p99", "Worst"),
    *("Mean nodes", "Median line", "Mean shortening"),
)
COMMAND_COLUMNS = ("Rule set", "Command", "Decided", "Wrong", "CPU time", "Mean line")
PAYDIRT = [sys.executable, "-m", "paydirt", "solve", "-", "--json", "--jobs", "1"]


class Case(NamedTuple):
    cards: Cards
    known: str  # W, L or ?


class Answer(NamedTuple):
    verdict: str
    moves: list[str]
    nodes: int
    seconds: float
    shortening_seconds: float | None = None


def read_cases(rules: RuleSet, limit: int | None) -> list[Case]:
    with DEALS.open(encoding="utf-8") as lines:
        rows = list(csv.DictReader(lines, delimiter="\t"))
    return [Case(parse_cards(row["deal"]), row.get(rules.name, "?")) for row in rows[:limit]]


def ask_paydirt(
    rules: RuleSet, cases: list[Case], seconds: float | None, shorten: bool
) -> Iterator[Answer]:
    warm_up(rules, shorten=shorten)
    for case in cases:
        position = lay_out(rules, case.cards)
        started = time.perf_counter()
        found = solve(position, seconds=seconds, shorten=shorten)
        shortening = time.perf_counter() - started - found.seconds
        moves = [str(move) for move in found.moves]
        yield Answer(
            found.verdict, moves, found.nodes, found.seconds, shortening if shorten else None
        )


def run_peer(
    command: list[str], rules: RuleSet, cases: list[Case], seconds: float | None
) -> list[dict[str, Any]]:
    """The JSON of each answer, or none if the peer does not play these rules."""
    options = ["--game", rules.game]
    if rules.has_stock:
        options += ["--draw", str(rules.draw), "--passes", str(rules.passes or "unlimited")]
    if seconds:
        options += ["--seconds", str(seconds)]
    deals = "".join(f"{format_cards(case.cards)}\n" for case in cases)
    peer = subprocess.run([*command, *options], input=deals, stdout=subprocess.PIPE, text=True)
    lines = peer.stdout.splitlines()
    if peer.returncode or len(lines) != len(cases):
        print(f"{rules.name}: the peer gave {counted(len(lines), 'answer')}.", file=sys.stderr)
        return []
    return list(map(json.loads, lines))


def ask_peer(
    command: list[str], rules: RuleSet, cases: list[Case], seconds: float | None
) -> list[Answer]:
    return [
        Answer(
            fields["verdict"], fields.get("moves", []), fields.get("nodes", 0), fields["seconds"]
        )
        for fields in run_peer(command, rules, cases, seconds)
    ]


def is_wrong(rules: RuleSet, case: Case, answer: Answer) -> bool:
    if answer.verdict != Verdict.WINNABLE:
        return answer.verdict == Verdict.UNWINNABLE and case.known == "W"
    try:
        return not play_all(lay_out(rules, case.cards), map(parse_move, answer.moves)).is_won
    except PaydirtError:
        return True


def figures(answers: list[Answer], wrong: int) -> list[str]:
    times = sorted(answer.seconds for answer in answers)
    p99 = times[math.ceil(0.99 * len(times)) - 1]
    wins = [answer for answer in answers if answer.verdict == Verdict.WINNABLE]
    shortening = [win.shortening_seconds for win in wins if win.shortening_seconds is not None]
    return [
        f"{sum(answer.verdict != Verdict.UNKNOWN for answer in answers) / len(answers):.1%}",
        str(wrong),
        *map(duration, (sum(times), median(times), p99, times[-1])),
        f"{mean(answer.nodes for answer in answers):,.0f}",
        f"{median(len(win.moves) for win in wins):.0f}" if wins else "",
        duration(mean(shortening)) if shortening else "",
    ]


def time_limit(rules: RuleSet, args: argparse.Namespace) -> float | None:
    # These two are compared by their total time, which a limit would cut short.
    is_compared = rules.has_stock and rules.passes is None
    return args.seconds or (None if is_compared else SECONDS)


def measure_commands(rules: RuleSet, args: argparse.Namespace) -> int:
    """Print a row for each command, and return how many of Paydirt's answers were wrong."""
    cases, our_wrong = read_cases(rules, args.limit), 0
    warm_up(rules)  # or the first command would compile
    commands = {"Paydirt": PAYDIRT, "Paydirt, `--no-shorten`": [*PAYDIRT, "--no-shorten"]}
    for name, command in (commands | ({"peer": args.peer} if args.peer else {})).items():
        before = children_cpu_seconds()
        if answers := ask_peer(command, rules, cases, time_limit(rules, args)):
            cpu_time = f"{children_cpu_seconds() - before:.1f} s"
            wrong = sum(is_wrong(rules, *pair) for pair in zip(cases, answers, strict=True))
            lengths = [len(answer.moves) for answer in answers if answer.moves]
            line = f"{mean(lengths):.1f}" if lengths else ""
            print_row([rules.description, name, *figures(answers, wrong)[:2], cpu_time, line])
        if name in commands:
            our_wrong += wrong if answers else len(cases)
    return our_wrong


def children_cpu_seconds() -> float:
    times = os.times()
    return times.children_user + times.children_system


def measure(rules: RuleSet, args: argparse.Namespace) -> int:
    """Print a row for each solver, and return how many of Paydirt's answers were wrong."""
    cases = read_cases(rules, args.limit)
    seconds = time_limit(rules, args)

    def report(solver: str, answers: list[Answer]) -> int:
        wrong = sum(is_wrong(rules, *pair) for pair in zip(cases, answers, strict=True))
        print_row([rules.description, solver, *figures(answers, wrong)])
        return wrong

    ours = list(ask_paydirt(rules, cases, seconds, args.shorten))
    wrong = report("Paydirt", ours)
    if args.peer and (theirs := ask_peer(args.peer, rules, cases, seconds)):
        ratio = sum(a.seconds for a in theirs) / sum(a.seconds for a in ours)
        report(f"peer, {ratio:.1f} times as long", theirs)
    return wrong


def print_row(cells: Sequence[str]) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    names = [rules.name for rules in TABLE_RULE_SETS]
    parser.add_argument("--rules", nargs="+", choices=RULE_SETS, default=names, metavar="NAME")
    parser.add_argument("--limit", type=int, metavar="N", help="only the first N deals")
    parser.add_argument(
        "--seconds", type=float, help=f"for one deal; {SECONDS}, or no limit with unlimited passes"
    )
    parser.add_argument("--no-shorten", dest="shorten", action="store_false")
    parser.add_argument("--whole-command", action="store_true", help="needs Linux or macOS")
    parser.add_argument("--peer", type=shlex.split, metavar="COMMAND")
    args = parser.parse_args()
    if args.limit is not None and args.limit < 1:
        parser.error("--limit is at least 1")
    if args.peer and not shutil.which(args.peer[0]):
        parser.error(f"there is no command {args.peer[0]}")
    columns, run = (COMMAND_COLUMNS, measure_commands) if args.whole_command else (COLUMNS, measure)
    print_row(columns)
    print_row(["---"] * 2 + ["--:"] * (len(columns) - 2))
    return int(sum(run(RULE_SETS[name], args) for name in args.rules) > 0)


if __name__ == "__main__":
    sys.exit(main())
