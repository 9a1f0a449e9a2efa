"""Best-first search. Each position is expanded once, so an empty queue proves a loss."""

from paydirt.solver.kernels.bits import Words, count_bits, highest_bit, scramble
from paydirt.solver.kernels.compiler import inline, kernel
from paydirt.solver.kernels.twins.cards import ALL_CARDS
from paydirt.solver.kernels.twins.layout import STOCK_SHIFT, Layout
from paydirt.solver.kernels.twins.play import play_step, settle
from paydirt.solver.kernels.twins.state import State, unpack
from paydirt.solver.kernels.twins.steps import list_steps
from paydirt.solver.kernels.twins.table import add_if_new

WON, LOST, PAUSED, FULL = range(4)

# `queue` starts with these counters, then holds the newest node of each priority.
NODE_COUNT, BEST, TRIED, LAST_NODE = range(4)
_HEADS = 4
PRIORITIES = 2048
CLASSES = 4096
_VISITS = _HEADS + PRIORITIES
QUEUE_SIZE = _VISITS + CLASSES

KEY, LINKS = range(2)
_LINK = (1 << 32) - 1


@kernel
def start(layout: Layout, key: int, log: Words) -> int:
    return settle(layout, unpack(layout, key), log).key


@kernel
def advance(
    layout: Layout,
    nodes: Words,
    table: Words,
    queue: Words,
    steps: Words,
    budget: int,
    weights: Words,
) -> int:
    room = min(len(nodes), len(table) * 5 // 8)
    stop = queue[TRIED] + budget
    while queue[TRIED] < stop:
        best = queue[BEST]
        while best < PRIORITIES and queue[_HEADS + best] == 0:
            best += 1
        queue[BEST] = best
        if best == PRIORITIES:
            return LOST
        node = queue[_HEADS + best]
        state = unpack(layout, nodes[node, KEY])
        count = list_steps(layout, state, steps)
        if queue[NODE_COUNT] + count > room:
            return FULL
        queue[_HEADS + best] = nodes[node, LINKS] & _LINK
        queue[TRIED] += count + (count == 0)
        for index in range(count):
            child = play_step(layout, state, steps[index], None)
            won = child.home == ALL_CARDS
            if won or add_if_new(layout, table, child.key):
                new = queue[NODE_COUNT]
                queue[NODE_COUNT] += 1
                priority = _priority(layout, child, queue, weights)
                nodes[new, KEY] = child.key
                nodes[new, LINKS] = node << 32 | queue[_HEADS + priority]
                queue[_HEADS + priority] = new
                queue[BEST] = min(queue[BEST], priority)
                if won:
                    return WON
    return PAUSED


@inline
def _priority(layout: Layout, state: State, queue: Words, weights: Words) -> int:
    buried = ALL_CARDS & ~(state.uncovered | state.home | state.stock)
    kind = _VISITS + (scramble(state.key >> STOCK_SHIFT + layout.stock_size) & CLASSES - 1)
    queue[kind] += 1
    cursor = (3 - (state.key >> 5 & 3)) * weights[4] + (state.key & 31) * weights[5]
    estimate = (
        weights[0] * count_bits(buried | state.resting)
        + weights[1] * count_bits(state.stock)
        + weights[2] * (52 - count_bits(state.home))
        + weights[3] * highest_bit(queue[kind])
        + cursor
    )
    return min(estimate, PRIORITIES - 1)


@kernel
def refill(layout: Layout, nodes: Words, table: Words, first: int, end: int) -> None:
    for node in range(first, end):
        add_if_new(layout, table, nodes[node, KEY])


@kernel
def trace(layout: Layout, nodes: Words, node: int, steps: Words, path: Words, log: Words) -> None:
    length = 0
    while node:
        path[length] = nodes[node, KEY]
        length += 1
        node = nodes[node, LINKS] >> 32
    for index in range(length - 1, 0, -1):
        state = unpack(layout, path[index])
        logged = log[0]
        for choice in range(list_steps(layout, state, steps)):
            if play_step(layout, state, steps[choice], log).key == path[index - 1]:
                break
            log[0] = logged
