"""Playing on from an option with the network's choices, over guesses at the unseen cards.

The choices see only the cards that a guess has shown so far, so a playout has no foresight.
"""

from typing import Any, cast

import numpy as np

from paydirt.players.kernels.expert.features import describe
from paydirt.players.kernels.expert.lanes import Rows
from paydirt.players.kernels.expert.network import THOUGHT, estimate
from paydirt.players.kernels.expert.options import MOST_OPTIONS, SEARCH, after_option, list_options
from paydirt.players.kernels.expert.table import (
    SCENE,
    Table,
    is_as_good_as_won,
    load,
    play_step,
    show,
    unseen_cards,
)
from paydirt.solver.kernels.bits import Words, lowest_bit, scramble
from paydirt.solver.kernels.compiler import glue, kernel, subroutine

QUICK_BREADTH = cast(int, np.int64(128))  # Numba would compile the search again for a literal
_RATING_WORK = 16  # rating an option takes about as long as visiting so many nodes

# All the memory that the player thinks in.
MIND = np.dtype(
    [
        ("thought", THOUGHT),
        ("scene", SCENE),
        ("shuffled", np.int64, 52),
        ("guess", np.int64, 52),
        ("chances", np.float64, MOST_OPTIONS),
        ("search", SEARCH),
    ]
)
Mind = Any


@kernel
def find_options(mind: Mind, weights: Rows, words: Words, breadth: int) -> int:
    """List a table's options in `mind.search`, rate them in `mind.chances`, and count them."""
    count = list_options(load(words), mind.scene, mind.search, breadth)
    best_option(mind, weights)
    return count


@kernel
def play_out(mind: Mind, weights: Rows, words: Words, step: int, seed: int, turns: int) -> float:
    """The mean chance of a win so many turns after an option's last step.

    The guesses are the rotations of one shuffle, so each unseen card, of which there must be one,
    comes once in each place.
    """
    table = play_step(load(words), mind.scene, step)
    count = shuffle(unseen_cards(table), seed, mind.shuffled)
    chances = 0.0
    for rotation in range(count):
        for index in range(count):
            mind.guess[index] = mind.shuffled[(index + rotation) % count]
        chances += _play_on(mind, weights, table, step, turns)
    return chances / count


@glue
def rate(mind: Mind, weights: Rows, table: Table, step: int) -> float:
    mind.search.work += _RATING_WORK
    describe(table, mind.scene, step, mind.thought.sketch)
    return estimate(weights, mind.thought)


@glue
def best_option(mind: Mind, weights: Rows) -> int:
    """Rate the listed options, and pick the first of the best."""
    best = 0
    for option in range(mind.search.count):
        table = after_option(mind.scene, mind.search, option)
        mind.chances[option] = rate(mind, weights, table, mind.search.last_steps[option])
        if mind.chances[option] > mind.chances[best]:
            best = option
    return best


@subroutine
def shuffle(cards: int, seed: int, shuffled: Words) -> int:
    count = 0
    while cards:
        other = scramble(scramble(seed) + count + 1) % (count + 1)
        shuffled[count] = shuffled[other]
        shuffled[other] = lowest_bit(cards)
        cards &= cards - 1
        count += 1
    return count


@glue
def _play_on(mind: Mind, weights: Rows, table: Table, step: int, turns: int) -> float:
    scene, search = mind.scene, mind.search
    for _ in range(turns):
        table = show(table, scene, step, mind.guess)
        if is_as_good_as_won(table, scene):
            return 1.0
        count = list_options(table, scene, search, QUICK_BREADTH)
        if count == 0:
            return 0.0
        option = best_option(mind, weights) if count > 1 else 0
        table, step = after_option(scene, search, option), search.last_steps[option]
    return rate(mind, weights, table, step)
