"""Feeds the search nodes and memory, and takes turns with ever wider sweeps of the shortener."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from paydirt.compiled.bits import Words
from paydirt.rules import PACK, Move, Position, RuleSet
from paydirt.solver.budget import Budget
from paydirt.solver.shorten.beam import BYTES_PER_WIDTH, Style
from paydirt.solver.shorten.board import BOARD_WORDS, encode
from paydirt.solver.shorten.driver import last_king, shorten, spelled_out
from paydirt.solver.shorten.steps import MAX_STEPS
from paydirt.solver.shortest import search as kernel
from paydirt.solver.shortest.bound import count_detours
from paydirt.solver.shortest.nodes import NODE_BITS
from paydirt.solver.shortest.queue import new_queue

# After so many nodes, a sweep of this style. A shorter line to beat leaves fewer steps to keep.
_SWEEPS = (
    (100_000, Style(width=600, crowd=40, spares=5)),
    (2_000_000, Style(width=4000, crowd=200)),
)
_SLICE = 10_000  # a few milliseconds of these nodes
_FIRST_SLOTS = 1 << 14
_GROWTH = 6
_NODES_AT_ONCE = 1 << 16
_SET_ASIDE = 2**19 + 2**17  # for the bound's tables and the small arrays
_MAX_POOL_WORDS = 8 << NODE_BITS


class Bracket(NamedTuple):
    """What is known of the shortest win."""

    moves: tuple[Move, ...]
    lower_bound: int


def narrow(
    position: Position, moves: tuple[Move, ...], budget: Budget, *, sweeps: bool = True
) -> Iterator[Bracket]:
    """From a winning line, yield each shorter line and each higher bound, until the two meet."""
    known = Bracket(moves, len(PACK) - position.cards_home)
    # An eighth of the memory is for the sweeps.
    share = (budget.memory_bytes - _SET_ASIDE) // 8
    search = _Search(position, len(moves), 7 * share)
    due = [sweep for sweep in _SWEEPS if sweeps and sweep[1].width * BYTES_PER_WIDTH <= share]
    outcome = kernel.PAUSED
    while outcome == kernel.PAUSED and budget.next_slice():
        if due and search.nodes >= due[0][0]:
            moves = shorten(position, moves, budget.ending, [due.pop(0)[1]])
        outcome = search.run(len(moves), budget)
        if outcome == kernel.WON:
            moves = search.winning_moves()
        bracket = Bracket(moves, max(known.lower_bound, min(search.length, len(moves))))
        if bracket.lower_bound > known.lower_bound or len(moves) < len(known.moves):
            yield (known := bracket)


@cache
def warm_up(rules: RuleSet) -> None:
    """Compile the search, or load it from the cache."""
    search = _Search(last_king(rules), 2, 2**20)
    search.run(2, budget := Budget(None, None, 2**20, None))
    search.winning_moves()
    search.grow(budget)


class _Search:
    def __init__(self, position: Position, to_beat: int, memory_bytes: int) -> None:
        self._position = position
        self._setup, self._start = encode(position)
        self._detours = count_detours(self._setup, self._start)
        # The system only hands over the pages that are written to.
        pool = np.empty(min(memory_bytes * 9 // 10 // 8, _MAX_POOL_WORDS), np.int64)
        self._all_slots = np.empty(len(pool) * 2 // 9, np.int32)
        self._slots = self._all_slots[:_FIRST_SLOTS]
        self._slots[:] = 0
        self._counters = np.zeros(4, np.int64)
        scratch = self._start.copy(), np.empty(BOARD_WORDS, np.int64), np.empty(MAX_STEPS, np.int64)
        self._tables = kernel.Tables(pool, new_queue(pool, to_beat), self._counters, *scratch)

    @property
    def nodes(self) -> int:
        return int(self._counters[kernel.TRIED])

    @property
    def length(self) -> int:
        """No win is shorter."""
        return int(self._counters[kernel.LENGTH])

    def run(self, to_beat: int, budget: Budget) -> int:
        """Search for one slice of the budget."""
        self._counters[kernel.TO_BEAT], before = to_beat, self.nodes
        limit = before + min(budget.next_slice(), _SLICE)
        outcome = kernel.advance(self._setup, self._detours, self._tables, self._slots, limit)
        budget.spend(self.nodes - before)
        if outcome == kernel.CROWDED:
            return kernel.PAUSED if self.grow(budget) else kernel.FULL
        return outcome

    def grow(self, budget: Budget) -> bool:
        if len(self._slots) == len(self._all_slots):
            return False
        self._slots = self._all_slots[: _GROWTH * len(self._slots)]
        self._slots[:] = 0
        end = int(self._counters[kernel.LAST_NODE]) + 1
        for first in range(1, end, _NODES_AT_ONCE):
            if budget.is_interrupted:
                return False
            kernel.enter_all(
                self._tables.pool, self._slots, first, min(first + _NODES_AT_ONCE, end)
            )
        return True

    def winning_moves(self) -> tuple[Move, ...]:
        path: Words = np.full(self.length + 2, self._counters[kernel.LAST_NODE])
        steps = np.empty(self.length, np.int64)
        boards = np.array([self._start, self._start])
        count = kernel.retrace(self._setup, self._tables.pool, path, boards, steps)
        line = spelled_out(self._position, steps[:count])
        if line is None or not line.position.is_won or len(line.moves) != self.length:
            raise AssertionError("The search's line is not the win that it counted.")
        return tuple(line.moves)
