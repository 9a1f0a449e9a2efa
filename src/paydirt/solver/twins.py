"""Runs the twin search within a budget."""

import numpy as np

from paydirt.rules import Move, Position
from paydirt.solver.budget import Budget
from paydirt.solver.kernels.twins import search as kernels
from paydirt.solver.kernels.twins.cards import CARDS
from paydirt.solver.kernels.twins.layout import ALL_PRUNING, Pruning, pack
from paydirt.solver.kernels.twins.play import HOME
from paydirt.solver.real_moves import real_moves
from paydirt.solver.solution import Verdict

WEIGHTS = np.array([8, 2, 1, 8, 16, 1])


def search(
    position: Position, budget: Budget, pruning: Pruning = ALL_PRUNING
) -> tuple[Verdict, tuple[Move, ...]]:
    layout, key = pack(position, pruning)
    log = np.zeros(20000, np.int64)
    key = kernels.start(layout, key, log)
    if key >> 7:
        nodes = np.empty((min(4096, budget.memory_bytes // 32), 2), np.int64)
        table = np.zeros(4096, np.int64)
        queue = np.zeros(kernels.QUEUE_SIZE, np.int64)
        steps = np.empty(8192, np.int64)
        nodes[1] = key, 0
        queue[0] = 2
        queue[4] = 1
        kernels.refill(layout, nodes, table, 1, 2)
        while True:
            allowed = budget.next_slice()
            if not allowed:
                return Verdict.UNKNOWN, ()
            before = queue[kernels.TRIED]
            outcome = kernels.advance(layout, nodes, table, queue, steps, allowed, WEIGHTS)
            budget.spend(int(queue[kernels.TRIED] - before))
            if outcome == kernels.LOST:
                return Verdict.UNWINNABLE, ()
            if outcome == kernels.WON:
                break
            if outcome == kernels.FULL:
                size = len(table) * 4
                if size * 18 > budget.memory_bytes:
                    return Verdict.UNKNOWN, ()
                count = int(queue[0])
                grown = np.empty((size * 5 // 8, 2), np.int64)
                grown[:count] = nodes[:count]
                nodes, table = grown, np.zeros(size, np.int64)
                kernels.refill(layout, nodes, table, 1, count)
        kernels.trace(layout, nodes, int(queue[0]) - 1, steps, np.empty(5000, np.int64), log)
    plays = [(CARDS[entry % HOME], entry >= HOME) for entry in log[1 : log[0] + 1].tolist()]
    return Verdict.WINNABLE, real_moves(position, plays)


def warm_up() -> None:
    from paydirt.rules import lay_out, rule_set, shuffle

    for n in range(1, 4):
        search(lay_out(rule_set(), shuffle(n)), Budget(None, 100000, 1 << 24, None))
