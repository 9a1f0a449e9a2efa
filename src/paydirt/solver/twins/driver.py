"""Shares a budget between the search of a position and those of easier games."""

import math
from collections.abc import Iterator

import numpy as np

from paydirt.rules import Move, Position, lay_out, rule_set, shuffle
from paydirt.solver.budget import Budget
from paydirt.solver.real_moves import real_moves
from paydirt.solver.solution import Verdict
from paydirt.solver.twins import tree as trees
from paydirt.solver.twins.expand import (
    LOST,
    PAUSED,
    SCRATCH_BYTES,
    WON,
    Search,
    new_scratch,
)
from paydirt.solver.twins.growing import FIRST_CAPACITY, GrowingSearch
from paydirt.solver.twins.layout import ALL_PRUNING, Pruning, ease, pack
from paydirt.solver.twins.oracle import BYTES_PER_MEMORY, Oracle
from paydirt.solver.twins.weights import WEIGHTS, kind_of

# Nodes before easier games are asked. Few deals need them, and in a last pass they seldom help.
FIRST_TRY = 2_000
FIRST_TRY_IN_LAST_PASS = 500_000
# How many stock cards keep their order in each easier game.
ORDERED_CARDS = (0, 6, 12, 18)
_MAX_ORACLE_NODES = 1 << 15
_MEMORIES_PER_NODE = 4
_SET_ASIDE = SCRATCH_BYTES + 2**18  # for scratch space, and for trees that have yet to grow


def search(
    position: Position, budget: Budget, pruning: Pruning = ALL_PRUNING
) -> tuple[Verdict, tuple[Move, ...]]:
    """The verdict on a position, and a winning line if there is one."""
    if position.is_won:
        return Verdict.WINNABLE, ()
    layout, key = pack(position, pruning)
    weights = WEIGHTS[kind_of(position.rules)]
    main = Search(layout, weights, trees.new_tree(FIRST_CAPACITY), *new_scratch())
    # An eighth of the memory is the oracle's, and an eighth is for an easier game.
    share = (budget.memory_bytes - _SET_ASIDE) // 8
    real = GrowingSearch(main, key, budget, 6 * share)
    oracle = Oracle(main, np.empty((0, 2), np.int64))
    first_try = FIRST_TRY_IN_LAST_PASS if position.redeals_left == 0 else FIRST_TRY
    outcome = real.run(oracle, until=first_try)
    needs_help = outcome == PAUSED and position.rules.has_stock and layout.ordered != 0
    if needs_help and Pruning.FREE_STOCK_ORACLE in pruning:
        oracle = _new_oracle(main, share)
    if needs_help and Pruning.EASIER_GAMES in pruning:
        outcome = _race(real, _easier_games(main, key, budget, share), oracle, budget)
    if outcome == PAUSED:
        outcome = real.run(oracle, until=math.inf)
    if outcome == WON:
        return Verdict.WINNABLE, real_moves(position, real.winning_plays())
    return Verdict.UNWINNABLE if outcome == LOST else Verdict.UNKNOWN, ()


def warm_up() -> None:
    """Compile the search, or load it from the cache."""
    for number in (1, 2):
        search(lay_out(rule_set(draw=3), shuffle(number)), Budget(None, 10_000, 1 << 24, None))


def _race(
    real: GrowingSearch, easier_games: Iterator[GrowingSearch], oracle: Oracle, budget: Budget
) -> int:
    """Take turns between the real game and each easier one. A loss in any is a real loss."""
    for easier in easier_games:
        outcome = PAUSED
        while outcome == PAUSED and budget.next_slice():
            turn = budget.nodes_spent // 4
            outcome = easier.run(oracle, until=budget.nodes_spent + turn)
            if outcome == LOST:
                return LOST
            if (found := real.run(oracle, until=budget.nodes_spent + turn)) != PAUSED:
                return found
    return PAUSED


def _easier_games(
    main: Search, key: int, budget: Budget, memory_bytes: int
) -> Iterator[GrowingSearch]:
    for ordered in ORDERED_CARDS:
        if ordered < main.layout.ordered.bit_length():
            layout, easier_key = ease(main.layout, key, ordered)
            weights = main.weights if ordered else WEIGHTS["free"]
            tree = trees.new_tree(FIRST_CAPACITY)
            easier = main._replace(layout=layout, weights=weights, tree=tree)
            yield GrowingSearch(easier, easier_key, budget, memory_bytes)


def _new_oracle(main: Search, memory_bytes: int) -> Oracle:
    per_node = trees.BYTES_PER_NODE + _MEMORIES_PER_NODE * BYTES_PER_MEMORY
    nodes = min((memory_bytes - trees.FIXED_BYTES) // per_node, _MAX_ORACLE_NODES)
    layout, _ = ease(main.layout, 0, ordered=0)
    search = main._replace(layout=layout, weights=WEIGHTS["free"], tree=trees.new_tree(nodes))
    return Oracle(search, np.zeros((_MEMORIES_PER_NODE * nodes, 2), np.int64))
