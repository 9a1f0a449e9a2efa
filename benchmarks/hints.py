"""How long a hint takes: `python benchmarks/hints.py`.

A casual player plays catalogue deals, and each game gives one of its positions, picked at random.
Every hint starts from nothing, with no stored plan, which is the slowest case.
With `--fair`, the hints are the computer player's, in the games that hide cards.
"""

import argparse
import random
import statistics
import time
from collections import Counter
from collections.abc import Callable, Iterator

from paydirt import coach, players
from paydirt.catalogue import deal_numbers
from paydirt.game import Game
from paydirt.players.ladder.driver import Rung, play_game
from paydirt.rules import TABLE_RULE_SETS, RuleSet, Sight, lay_out, shuffle
from paydirt.solver import Verdict, warm_up
from paydirt.web import Settings

LIMITS = coach.Limits(Settings.solver_seconds, Settings.solver_memory_mb)
HEAD = (
    "| Rule set | Median | p99 | Decided within 1 s | Winnable / lost / unknown |\n"
    "|---|--:|--:|--:|--:|"
)
FAIR_HEAD = "| Rule set | Median | p99 | Slowest |\n|---|--:|--:|--:|"


def casual_games(rules: RuleSet, count: int, seed: int) -> Iterator[Game]:
    dice = random.Random(seed)
    for number in dice.choices(deal_numbers(rules), k=count):
        start = lay_out(rules, shuffle(number))
        moves = play_game(start, Rung.SENSIBLE, dice.getrandbits(31))
        yield Game(start).play(*moves[: dice.randrange(len(moves) or 1)])


def measure(rules: RuleSet, count: int, seed: int, clock: Callable[[], float]) -> list[str]:
    warm_up(rules)
    times, in_time, verdicts = [], 0, Counter[Verdict]()
    for game in casual_games(rules, count, seed):
        started = clock()
        verdict = coach.hint(game.position, (), LIMITS).verdict
        times.append(clock() - started)
        verdicts[verdict] += 1
        in_time += verdict is not Verdict.UNKNOWN and times[-1] <= 1
    return [
        rules.description,
        *median_and_p99(times),
        f"{100 * in_time / count:.1f}%",
        " / ".join(str(verdicts[verdict]) for verdict in Verdict),
    ]


def measure_fair(rules: RuleSet, count: int, seed: int, clock: Callable[[], float]) -> list[str]:
    players.warm_up(rules)
    times = []
    for game in casual_games(rules, count, seed):
        started = clock()
        coach.fair_hint(Sight.of(game.start, game.moves))
        times.append(clock() - started)
    return [rules.description, *median_and_p99(times), f"{1000 * max(times):.0f} ms"]


def median_and_p99(times: list[float]) -> list[str]:
    p99 = statistics.quantiles(times, n=100, method="inclusive")[-1]
    return [f"{1000 * seconds:.0f} ms" for seconds in (statistics.median(times), p99)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=300, help="for each rule set")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--cpu", action="store_true", help="count CPU time, on a busy machine")
    parser.add_argument("--fair", action="store_true", help="time fair hints instead")
    options = parser.parse_args()
    clock = time.process_time if options.cpu else time.perf_counter
    head, row = (FAIR_HEAD, measure_fair) if options.fair else (HEAD, measure)
    print(head)
    for rules in (each for each in TABLE_RULE_SETS if each.has_stock or not options.fair):
        cells = row(rules, max(options.positions, 2), options.seed, clock)
        print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
