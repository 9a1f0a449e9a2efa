"""Playing on from an option with the network's choices, over guesses at the unseen cards.

The choices see only the cards that a guess has shown so far, so a playout has no foresight.
"""

from typing import Any, cast

import numpy as np

from paydirt.compiled.bits import Words, lowest_bit, scramble
from paydirt.compiled.decorators import kernel, pasted, subroutine
from paydirt.compiled.vectors import Rows
from paydirt.players.expert.features import describe
from paydirt.players.expert.network import THOUGHT, estimate
from paydirt.players.expert.options import MOST_OPTIONS, OPTION_SEARCH, after_option, list_options
from paydirt.players.expert.table import (
    KNOWN,
    Table,
    is_as_good_as_won,
    load,
    play_step,
    show,
    unseen_cards,
)

QUICK_BREADTH = cast(int, np.int64(128))  # Numba would compile the search again for a literal
_RATING_WORK = 16  # rating an option takes about as long as visiting so many nodes

# All the memory that the player thinks in.
WORKSPACE = np.dtype(
    [
        ("thought", THOUGHT),
        ("known", KNOWN),
        ("shuffled", np.int64, 52),
        ("guess", np.int64, 52),
        ("chances", np.float64, MOST_OPTIONS),
        ("search", OPTION_SEARCH),
    ]
)
Workspace = Any


@kernel
def find_options(workspace: Workspace, weights: Rows, words: Words, breadth: int) -> int:
    """List and count a table's options, in `workspace.search`, and rate them in `.chances`."""
    count = list_options(load(words), workspace.known, workspace.search, breadth)
    best_option(workspace, weights)
    return count


@kernel
def play_out(
    workspace: Workspace, weights: Rows, words: Words, step: int, seed: int, turns: int
) -> float:
    """The mean chance of a win so many turns after an option's last step.

    The guesses are the rotations of one shuffle, so each unseen card, of which there must be one,
    comes once in each place.
    """
    table = play_step(load(words), workspace.known, step)
    count = shuffle(unseen_cards(table), seed, workspace.shuffled)
    chances = 0.0
    for rotation in range(count):
        for index in range(count):
            workspace.guess[index] = workspace.shuffled[(index + rotation) % count]
        chances += _play_on(workspace, weights, table, step, turns)
    return chances / count


@pasted
def rate(workspace: Workspace, weights: Rows, table: Table, step: int) -> float:
    workspace.search.work += _RATING_WORK
    describe(table, workspace.known, step, workspace.thought.sketch)
    return estimate(weights, workspace.thought)


@pasted
def best_option(workspace: Workspace, weights: Rows) -> int:
    """Rate the listed options, and pick the first of the best."""
    best = 0
    for option in range(workspace.search.count):
        table = after_option(workspace.known, workspace.search, option)
        workspace.chances[option] = rate(
            workspace, weights, table, workspace.search.last_steps[option]
        )
        if workspace.chances[option] > workspace.chances[best]:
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


@pasted
def _play_on(workspace: Workspace, weights: Rows, table: Table, step: int, turns: int) -> float:
    known, search = workspace.known, workspace.search
    for _ in range(turns):
        table = show(table, known, step, workspace.guess)
        if is_as_good_as_won(table, known):
            return 1.0
        count = list_options(table, known, search, QUICK_BREADTH)
        if count == 0:
            return 0.0
        option = best_option(workspace, weights) if count > 1 else 0
        table, step = after_option(known, search, option), search.last_steps[option]
    return rate(workspace, weights, table, step)
