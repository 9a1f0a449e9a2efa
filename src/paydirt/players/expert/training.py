"""Make the shipped weights afresh: `python -m paydirt.players.expert.training [NAME ...]`.

Everything is seeded, so the same code gives the same weights. Its deals are its own shuffles,
not numbered ones.
"""

import argparse
from collections.abc import Iterator

import numpy as np

from paydirt.compiled.vectors import WIDTH, Rows
from paydirt.players.expert.learning import DIARY, MOST_TURNS, practise
from paydirt.players.expert.network import POOL_ROWS, ROWS
from paydirt.players.expert.packing import WEIGHT_UNIT, as_rows, new_workspace, weights_file
from paydirt.players.expert.table import UNLIMITED
from paydirt.rules import PACK, RULE_SETS, RuleSet

GAMES = {
    "klondike-3-unlimited": 3_000_000,
    "klondike-1-unlimited": 900_000,
    "klondike-3-3": 2_400_000,
    "klondike-1-3": 100_000,
    "klondike-3-1": 200_000,
    "klondike-1-1": 2_000_000,
}

_LESSONS = 20
_PACE = 0.07  # falling to nothing over the second half of the lessons
_FIRST_SPREAD = 0.05
_FIRST_SQUARE = 0.01


def train(rules: RuleSet, games: int) -> Iterator[tuple[float, Rows]]:
    """After each lesson, the share of its games that were won, and the weights so far."""
    start = np.random.RandomState(0).normal(0, _FIRST_SPREAD, (ROWS, WIDTH))
    start[POOL_ROWS:] *= 2
    weights, squares = as_rows(start), np.full(ROWS, _FIRST_SQUARE)
    workspace, diary = new_workspace(rules), np.zeros(MOST_TURNS, DIARY)
    workspace["turn"]["known"]["stock_size"] = len(PACK) - sum(rules.piles)
    redeals = UNLIMITED if rules.passes is None else rules.passes - 1
    for lesson, seeds in enumerate(np.array_split(np.arange(games, dtype=np.int64), _LESSONS)):
        pace = _PACE * min(1, 2 * (1 - lesson / _LESSONS))
        wins = practise(workspace, weights, squares, diary, redeals, seeds, pace)
        is_taught = (squares > _FIRST_SQUARE)[:, np.newaxis]
        yield wins / len(seeds), weights * is_taught  # facts that never came up say nothing


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of {', '.join(GAMES)}")
    names = parser.parse_args().names or list(GAMES)
    if unknown := set(names) - set(GAMES):
        parser.error(f"there are no weights for {', '.join(sorted(unknown))}")
    for name in names:
        for share, weights in train(RULE_SETS[name], GAMES[name]):
            print(f"{name}: won {share:.1%}", flush=True)
            whole = np.round(weights / WEIGHT_UNIT).astype(np.int16)
        np.savez_compressed(weights_file(RULE_SETS[name]), weights=whole)


if __name__ == "__main__":
    main()
