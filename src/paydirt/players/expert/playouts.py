"""Playing on from an option with the network's choices, over guesses at the unseen cards.

The choices see only the cards that a guess has shown so far, so a playout has no foresight.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from paydirt.compiled.bits import Words, lowest_bit, scramble
from paydirt.compiled.decorators import inline, kernel, pasted, subroutine
from paydirt.compiled.twin_sets import below
from paydirt.compiled.vectors import Rows
from paydirt.players.expert.options import after_option
from paydirt.players.expert.table import (
    TABLE_WORDS,
    Known,
    Table,
    is_as_good_as_won,
    load,
    look_through,
    play_step,
    show,
    store,
    unseen_cards,
)
from paydirt.players.expert.turns import TURN, rate, weigh_options

NO_STEP = -1
_MOST_TURNS = 32
_MEMORIES = 4096

# The choice that was made at a table, since many playouts pass through the same ones.
_MEMORY = np.dtype(
    [("key", np.int64), ("step", np.int64), ("worth", np.float64), ("after", np.int64, TABLE_WORDS)]
)
Memory = Any
Worths = NDArray[np.float64]

# All the memory that the player thinks in.
WORKSPACE = np.dtype(
    [
        ("turn", TURN),
        ("goal", np.int64),  # which of the network's views it plays for
        ("cards", np.int64, 52),
        ("offsets", np.int64, 52),
        ("guess", np.int64, 52),
        ("worths", np.float64, (52, _MOST_TURNS)),  # for each guess, after each turn
        ("memories", _MEMORY, _MEMORIES),
    ],
    align=True,
)
Workspace = Any


@kernel
def think(
    workspace: Workspace, weights: Rows, words: Words, step: int, seed: int, turns: int
) -> int:
    """Play so many turns on from an option's last step, once for each unseen card.

    Over those guesses, each card comes once in each place. With no step, list the table's options
    and count them; with no turns, only rate the step. One kernel does all three, since each would
    compile the network anew.
    """
    turn, table = workspace.turn, load(words)
    if step == NO_STEP:
        return weigh_options(turn, weights, table)
    table = play_step(table, turn.known, step)
    if turns == 0:
        rate(turn, weights, table, step)
        return 0
    count = shuffle(unseen_cards(table), 2 * seed, workspace.cards)
    shuffle(below(count), 2 * seed + 1, workspace.offsets)
    for guess in range(count):
        for index in range(count):
            workspace.guess[index] = workspace.cards[(workspace.offsets[index] + guess) % count]
        _play_on(workspace, weights, table, step, workspace.worths[guess, :turns])
    return count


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
def _play_on(workspace: Workspace, weights: Rows, table: Table, step: int, worths: Worths) -> None:
    turn, worth = workspace.turn, 0.0
    for number in range(len(worths)):
        if step != NO_STEP:
            table = show(table, turn.known, step, workspace.guess)
            table = look_through(table, turn.known, workspace.guess)
            key = _key(table, turn.known)
            memory = workspace.memories[key & _MEMORIES - 1]
            if memory.key != key:
                memory.key, memory.step, memory.worth = key, NO_STEP, 1.0
                if not is_as_good_as_won(table, turn.known):
                    _choose(workspace, weights, table, memory)
            table, step, worth = load(memory.after), memory.step, memory.worth
            turn.search.work += 1
        worths[number] = worth


@pasted
def _choose(workspace: Workspace, weights: Rows, table: Table, memory: Memory) -> None:
    turn = workspace.turn
    if weigh_options(turn, weights, table):
        option = turn.best[workspace.goal]
        store(memory.after, after_option(turn.known, turn.search, option))
        memory.step = turn.search.last_steps[option]
    memory.worth = turn.worth[workspace.goal]


@inline
def _key(table: Table, known: Known) -> int:
    depths, bases = 0, table.bases
    while bases:
        depths = depths << 3 | known.depth[lowest_bit(bases)]
        bases &= bases - 1
    key = known.drawn[table.unturned] + (depths << 8 | table.waste << 2 | table.redeals)
    for cards in (table.up, table.bases, table.home):
        key = scramble(key) + cards
    return scramble(key)
