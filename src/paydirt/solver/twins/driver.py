"""Shares a budget between the search of a position and those of easier games."""

import math
from collections.abc import Iterator

import numpy as np

from paydirt.rules import PACK, Card, Move, Position, goes_home, lay_out, rule_set, shuffle
from paydirt.solver.budget import Budget
from paydirt.solver.engines import Best
from paydirt.solver.real_moves import LineMaker, real_moves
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
from paydirt.solver.twins.layout import ALL_PRUNING, Pruning, ease, has_free_stock, pack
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
    hunt = _Hunt(position, budget, pruning)
    outcome = hunt.run(len(PACK))
    if outcome == WON:
        return Verdict.WINNABLE, tuple(hunt.line(len(PACK)).moves)
    return Verdict.UNWINNABLE if outcome == LOST else Verdict.UNKNOWN, ()


def most_home(
    position: Position, budget: Budget, best: Best, pruning: Pruning = ALL_PRUNING
) -> Best:
    """Ask for one card more than the best line sends home, again and again."""
    hunt = _Hunt(position, budget, pruning)
    cards, outcome = best.cards_home, WON
    while cards < len(PACK) and (outcome := hunt.run(cards + 1)) == WON:
        cards += 1
    if cards > best.cards_home:
        line = hunt.line(cards)
        best = Best(tuple(line.moves), line.position.cards_home, proven=False)
    return best._replace(proven=outcome == LOST or best.cards_home == len(PACK))


class _Hunt:
    """The search of one position, with the helpers that it calls on when it finds it hard."""

    def __init__(self, position: Position, budget: Budget, pruning: Pruning) -> None:
        self._position, self._budget, self._pruning = position, budget, pruning
        layout, self._key = pack(position, pruning)
        weights = WEIGHTS[kind_of(position.rules)]
        main = Search(layout, weights, trees.new_tree(FIRST_CAPACITY), *new_scratch())
        # An eighth of the memory is the oracle's, and an eighth is for an easier game.
        self._share = (budget.memory_bytes - _SET_ASIDE) // 8
        self._real = GrowingSearch(main, self._key, budget, 6 * self._share)
        self._first_search = main

    def run(self, target: int) -> int:
        """Search for a line that sends so many cards home. The target may only rise."""
        real, budget, position = self._real, self._budget, self._position
        real.aim_at(target)
        # The helpers must not keep a tree alive that the search has outgrown.
        main = self._first_search._replace(layout=real.search.layout)
        oracle = Oracle(main, np.empty((0, 2), np.int64))
        first_try = FIRST_TRY_IN_LAST_PASS if position.redeals_left == 0 else FIRST_TRY
        outcome = real.run(oracle, until=budget.nodes_spent + first_try)
        needs_help = outcome == PAUSED and position.rules.has_stock and main.layout.ordered != 0
        if needs_help and Pruning.FREE_STOCK_ORACLE in self._pruning:
            oracle = _new_oracle(main, self._share)
        if needs_help and Pruning.EASIER_GAMES in self._pruning:
            easier_games = _easier_games(main, self._key, budget, self._share)
            outcome = _race(real, easier_games, oracle, budget)
        return real.run(oracle, until=math.inf) if outcome == PAUSED else outcome

    def line(self, cards_home: int) -> LineMaker:
        """The moves to the last target that was met."""
        line = real_moves(self._position, self._real.winning_plays())
        while has_free_stock(self._position.rules) and (card := _next_spare(line.position)):
            line.send(card, homeward=True)
        if line.position.cards_home < cards_home:
            raise AssertionError("The search's line falls short.")
        return line


def _next_spare(position: Position) -> Card | None:
    spares = position.stock + position.waste + position.reserve
    return next((card for card in spares if goes_home(position, card)), None)


def warm_up() -> None:
    """Compile the search, or load it from the cache."""
    position = lay_out(rule_set(), shuffle(1))
    search(position, Budget(None, None, 1 << 24, None))
    tree = trees.new_tree(1)
    trees.transplant(pack(position)[0], tree.nodes, tree, 0, 0)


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
