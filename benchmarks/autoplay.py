"""How the computer fares on uniformly random deals: `python benchmarks/autoplay.py`.

Deal numbers below 2,000,000 are for tuning; the default sample lies above them.
"""

import argparse
import json
import math
import time
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from statistics import fmean, median, stdev
from typing import NamedTuple

from paydirt import players
from paydirt.batch import run_in_order
from paydirt.players import Strength
from paydirt.rules import RULE_SETS, RuleSet, lay_out, play_all, shuffle
from paydirt.solver import Goal

HEAD = (
    "| Rule set | Deals | Won, % | Vegas score | CPU seconds a game | Slowest | Moves in a win |\n"
    "|---|--:|--:|--:|--:|--:|--:|"
)


class Result(NamedTuple):
    number: int
    won: bool
    cards_home: int
    moves: Sequence[str] = ()
    cpu_seconds: float = 0.0

    @property
    def vegas(self) -> int:
        return 5 * self.cards_home - 52


def play_deal(rules: RuleSet, strength: Strength, goal: Goal, number: int) -> Result:
    players.warm_up(rules, strength)
    start, started = lay_out(rules, shuffle(number)), time.process_time()
    game = players.autoplay(start, strength, goal=goal)
    seconds, home = time.process_time() - started, play_all(start, game.moves).cards_home
    return Result(number, game.won, home, [str(move) for move in game.moves], seconds)


def saved(folder: Path, rules: RuleSet) -> dict[int, Result]:
    path = folder / f"{rules.name}.jsonl"
    lines = path.read_text().splitlines() if path.exists() else []
    return {result.number: result for result in (Result(**json.loads(line)) for line in lines)}


def play_deals(rules: RuleSet, options: argparse.Namespace) -> list[Result]:
    numbers = range(options.first, options.first + options.deals)
    results = saved(options.save, rules) if options.save else {}
    play = partial(play_deal, rules, options.strength, options.goal)
    prepare = partial(players.warm_up, rules, options.strength)
    left = [number for number in numbers if number not in results]
    for result in run_in_order(play, left, jobs=options.jobs, prepare=prepare):
        results[result.number] = result
        if options.save:
            options.save.mkdir(parents=True, exist_ok=True)
            with (options.save / f"{rules.name}.jsonl").open("a") as file:
                print(json.dumps(result._asdict()), file=file)
    return [results[number] for number in numbers]


def mean_and_margin(values: Sequence[float], sign: str = "") -> str:
    """With its 95% interval."""
    return f"{fmean(values):{sign}.1f} ± {1.96 * stdev(values) / math.sqrt(len(values)):.1f}"


def row(rules: RuleSet, results: list[Result]) -> str:
    wins = [len(result.moves) for result in results if result.won]
    seconds = [result.cpu_seconds for result in results]
    cells = (
        rules.description,
        f"{len(results):,}",
        mean_and_margin([100 * result.won for result in results]),
        mean_and_margin([result.vegas for result in results], "+"),
        f"{fmean(seconds):.2f}",
        f"{max(seconds):.2f}",
        f"{median(wins):.0f}" if wins else "",
    )
    return f"| {' | '.join(cells)} |"


def lead(results: list[Result], others: dict[int, Result]) -> str:
    """Over another player, deal by deal, which has a narrower interval than two means give."""
    pairs = [(result, others[result.number]) for result in results if result.number in others]
    if len(pairs) < 2:
        return "| (the other player has not played these deals) |"
    wins = mean_and_margin([100 * (ours.won - theirs.won) for ours, theirs in pairs], "+")
    score = mean_and_margin([ours.vegas - theirs.vegas for ours, theirs in pairs], "+")
    return f"| its lead | {len(pairs):,} | {wins} | {score} | | | |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    unlimited = ["klondike-3-unlimited", "klondike-1-unlimited"]
    parser.add_argument("--rules", nargs="+", choices=RULE_SETS, default=unlimited)
    parser.add_argument("--strength", type=Strength, choices=Strength, default=Strength.EXPERT)
    parser.add_argument("--goal", type=Goal, choices=(Goal.WIN, Goal.HOME), default=Goal.WIN)
    parser.add_argument("--deals", type=int, default=2000, help="how many for each rule set")
    parser.add_argument("--first", type=int, default=2_000_001, help="the first deal number")
    parser.add_argument("--jobs", type=int, help="processes; one a core by default")
    parser.add_argument("--save", type=Path, help="a folder to keep games in, and go on from")
    parser.add_argument("--beside", type=Path, help="another player's saved games, to compare")
    options = parser.parse_args()
    if options.deals < 2 or options.first < 1:
        parser.error("--deals must be at least 2, and --first at least 1")
    print(HEAD)
    for rules in map(RULE_SETS.__getitem__, options.rules):
        results = play_deals(rules, options)
        print(row(rules, results), flush=True)
        if options.beside:
            print(lead(results, saved(options.beside, rules)), flush=True)


if __name__ == "__main__":
    main()
