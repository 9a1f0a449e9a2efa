"""One compiled search, fed nodes and memory a little at a time."""

import numpy as np

from paydirt.compiled.twin_sets import CARDS
from paydirt.rules import Card
from paydirt.solver.budget import Budget
from paydirt.solver.twins import tree as trees
from paydirt.solver.twins.expand import FULL, PAUSED, WON, Search
from paydirt.solver.twins.oracle import Oracle
from paydirt.solver.twins.play import HOME
from paydirt.solver.twins.search import advance, trace

FIRST_CAPACITY = 2048
_GROWTH = 4
_MAX_CAPACITY = 1 << 30  # nodes are numbered in 31 bits
# Growing a large tree takes seconds, so it is done in pieces that can be interrupted.
_NODES_AT_ONCE = 1 << 16
_SLOTS_AT_ONCE = 1 << 19


class GrowingSearch:
    def __init__(self, search: Search, key: int, budget: Budget, memory_bytes: int) -> None:
        self.search = search
        self._budget = budget
        self._max_nodes = (memory_bytes - trees.FIXED_BYTES) // trees.BYTES_PER_NODE
        self._last_win = trees.NO_NODE
        trees.plant(search.layout, search.tree, key)

    def aim_at(self, target: int) -> None:
        """Ask for more cards home. What was searched for fewer need not be searched again."""
        self.search = self.search._replace(layout=self.search.layout._replace(target=target))

    def run(self, oracle: Oracle, until: float) -> int:
        """Search until a verdict, until memory is FULL, or until the budget has spent `until`.

        Stops earlier, PAUSED as well, when the whole budget is spent.
        """
        budget, queue = self._budget, self.search.tree.queue
        while (allowed := int(min(budget.next_slice(), until - budget.nodes_spent))) > 0:
            tried = int(queue[trees.TRIED])
            outcome = advance(self.search, oracle, tried + allowed)
            spent = int(queue[trees.TRIED]) - tried
            # A remainder too small for one more expansion counts as spent.
            budget.spend(allowed if outcome == PAUSED and not spent else spent)
            if outcome == WON:
                self._last_win = int(queue[trees.SIZE]) - 1
            if outcome != PAUSED and not (outcome == FULL and self._grow()):
                return outcome
        return PAUSED

    def winning_plays(self) -> list[tuple[Card, bool]]:
        """Each card played on the way to the last win, with whether it went home."""
        log = np.empty(4 * len(CARDS), np.int64)
        plays = np.empty(1024, np.int64)
        while (first := trace(self.search, self._last_win, plays, log)) < 0:
            plays = np.empty(4 * len(plays), np.int64)
        return [(CARDS[play % HOME], play >= HOME) for play in plays[first:].tolist()]

    def _grow(self) -> bool:
        layout, old = self.search.layout, self.search.tree
        # The old tree lives until the new one is filled.
        capacity = min(_GROWTH * len(old.nodes), self._max_nodes - len(old.nodes), _MAX_CAPACITY)
        if capacity <= len(old.nodes):
            return False
        tree = trees.new_tree(capacity)._replace(queue=old.queue, visits=old.visits)
        for first in range(0, len(tree.table), _SLOTS_AT_ONCE):
            if self._budget.is_interrupted:
                return False
            tree.table[first : first + _SLOTS_AT_ONCE] = 0
        size = int(old.queue[trees.SIZE])
        for first in range(0, size, _NODES_AT_ONCE):
            if self._budget.is_interrupted:
                return False
            trees.transplant(layout, old.nodes, tree, first, min(first + _NODES_AT_ONCE, size))
        self.search = self.search._replace(tree=tree)
        return True
