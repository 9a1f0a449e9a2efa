"""How often the computer wins uniformly random deals: `python benchmarks/autoplay.py`.

Deal numbers below 1,000,000 are for tuning; the default sample lies above them.
"""

import argparse
import time
from functools import partial
from statistics import fmean, median
from typing import NamedTuple

from paydirt import players
from paydirt.batch import run_in_order
from paydirt.players import Strength
from paydirt.rules import RULE_SETS, RuleSet, lay_out, shuffle
from paydirt.survey.estimate import Estimate

HEAD = (
    "| Rule set | Deals | Won | 95% interval | CPU seconds a game | Slowest | Moves in a win |\n"
    "|---|--:|--:|---|--:|--:|--:|"
)


class Result(NamedTuple):
    won: bool
    moves: int
    cpu_seconds: float


def play_deal(rules: RuleSet, strength: Strength, number: int) -> Result:
    players.warm_up(rules, strength)
    started = time.process_time()
    game = players.autoplay(lay_out(rules, shuffle(number)), strength)
    return Result(game.won, len(game.moves), time.process_time() - started)


def row(rules: RuleSet, results: list[Result]) -> str:
    wins = [result.moves for result in results if result.won]
    seconds = [result.cpu_seconds for result in results]
    cells = (
        rules.description,
        f"{len(results):,}",
        f"{len(wins) / len(results):.1%}",
        Estimate(len(wins), len(results) - len(wins), unknown=0).interval,
        f"{fmean(seconds):.2f}",
        f"{max(seconds):.2f}",
        f"{median(wins):.0f}" if wins else "",
    )
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--rules",
        nargs="+",
        choices=RULE_SETS,
        default=["klondike-3-unlimited", "klondike-1-unlimited"],
    )
    parser.add_argument("--strength", type=Strength, choices=Strength, default=Strength.EXPERT)
    parser.add_argument("--deals", type=int, default=1000, help="how many for each rule set")
    parser.add_argument("--first", type=int, default=1_000_001, help="the first deal number")
    parser.add_argument("--jobs", type=int, help="processes; one a core by default")
    options = parser.parse_args()
    if min(options.deals, options.first) < 1:
        parser.error("--deals and --first must be at least 1")
    numbers = range(options.first, options.first + options.deals)
    print(HEAD)
    for name in options.rules:
        rules = RULE_SETS[name]
        play = partial(play_deal, rules, options.strength)
        prepare = partial(players.warm_up, rules, options.strength)
        results = list(run_in_order(play, numbers, jobs=options.jobs, prepare=prepare))
        print(row(rules, results), flush=True)


if __name__ == "__main__":
    main()
