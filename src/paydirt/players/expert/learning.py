"""Teaching the network by its own games, with temporal differences.

Half of the games are played for a win and half for cards home. Both views learn from all of them,
since each is drawn towards its own best option, whichever was played.
"""

from typing import Any

import numpy as np

from paydirt.compiled.bits import Words, count_bits, lowest_bit, scramble
from paydirt.compiled.card_sets import ALL_CARDS
from paydirt.compiled.decorators import inline, kernel, pasted
from paydirt.compiled.vectors import Rows
from paydirt.players.expert.correcting import Squares, correct
from paydirt.players.expert.network import FOR_A_WIN, VIEWS
from paydirt.players.expert.options import after_option
from paydirt.players.expert.playouts import Workspace, shuffle
from paydirt.players.expert.steps import legal_steps
from paydirt.players.expert.table import (
    DRAW,
    HOME,
    TABLE_WORDS,
    Table,
    is_as_good_as_won,
    load,
    look_through,
    play_step,
    show,
    store,
    turn_up,
)
from paydirt.players.expert.turns import rate, weigh_options

# For each turn of a game: the table after it, its last step, and what the best options were worth.
DIARY = np.dtype(
    [("after", np.int64, TABLE_WORDS), ("step", np.int64), ("worth", np.float64, VIEWS)]
)
Diary = Any
MOST_TURNS = 80

_TRACE = 0.5  # how much of a turn's target comes from beyond the next turn
_CASUAL_EVERY = 5  # so many games, one begins as a person might, so that their tables are known
_MOST_CASUAL_STEPS = 32


@kernel
def practise(
    workspace: Workspace,
    weights: Rows,
    squares: Squares,
    diary: Diary,
    redeals: int,
    seeds: Words,
    pace: float,
) -> int:
    """Play a game of Klondike for each seed, learn from it, and count the wins."""
    turn, wins = workspace.turn, 0
    for seed in seeds:
        table = _deal(workspace, redeals, seed)
        if seed % _CASUAL_EVERY == 0:
            table = _play_casually(workspace, table, seed)
        turns = _play(workspace, weights, table, seed % VIEWS, diary)
        wins += turn.worth[FOR_A_WIN] == 1
        targets, views = turn.worth, turn.thought.views
        for number in range(turns - 1, -1, -1):
            entry = diary[number]
            rate(turn, weights, load(entry.after), entry.step)
            correct(weights, squares, turn.thought, targets, pace)
            for view in range(VIEWS):
                target = entry.worth[view] + _TRACE * (targets[view] - views[view])
                targets[view] = min(max(target, 0.0), 1.0)
    return wins


@inline
def _deal(workspace: Workspace, redeals: int, seed: int) -> Table:
    known = workspace.turn.known
    shuffle(ALL_CARDS, seed, workspace.guess)
    index = known.stock_size
    table = Table(0, 0, 0, 0, 0, 0, redeals, index)
    for depth in range(known.piles):
        table = turn_up(table, known, workspace.guess, index, depth)
        index += depth + 1
    return table


@inline
def _play_casually(workspace: Workspace, table: Table, seed: int) -> Table:
    """Make any move but a take-back, and draw when there is none."""
    known = workspace.turn.known
    for number in range(scramble(seed) % _MOST_CASUAL_STEPS):
        placings, homings = legal_steps(table, known)
        cards = homings | placings & ~table.home
        if cards == 0 and table.unturned == 0:
            break
        for _ in range(scramble(seed << 8 | number) % max(count_bits(cards), 1)):
            cards &= cards - 1
        step = lowest_bit(cards) + (HOME if homings & cards & -cards else 0) if cards else DRAW
        is_showing = step == DRAW or table.bases & cards & -cards
        table = play_step(table, known, step)
        if is_showing:
            table = show(table, known, step, workspace.guess)
    return table


@pasted
def _play(workspace: Workspace, weights: Rows, table: Table, view: int, diary: Diary) -> int:
    """Count the turns, and leave the result in `turn.worth`."""
    turn, turns = workspace.turn, 0
    table = look_through(table, turn.known, workspace.guess)
    while not is_as_good_as_won(table, turn.known):
        if weigh_options(turn, weights, table) == 0:
            return turns
        entry, option = diary[turns], turn.best[view]
        table = after_option(turn.known, turn.search, option)
        store(entry.after, table)
        entry.step = turn.search.last_steps[option]
        for each in range(VIEWS):
            entry.worth[each] = turn.worth[each]
        turns += 1
        table = show(table, turn.known, entry.step, workspace.guess)
    for each in range(VIEWS):
        turn.worth[each] = 1.0
    return turns
