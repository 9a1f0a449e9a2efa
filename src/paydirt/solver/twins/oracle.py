"""The free-stock oracle: a position is lost if it is lost with every stock card free to play.

Many positions share one such loose position, once the stock cards that hold nothing up are put
back. The oracle searches a loose position only as hard as the main search keeps returning to it.
"""

from typing import NamedTuple

from paydirt.compiled.bits import Words, highest_bit, lowest_bit, scramble
from paydirt.compiled.decorators import inline, subroutine
from paydirt.compiled.twin_sets import foundation_tops, with_a_free_place
from paydirt.solver.twins.expand import GOING, LOST, WON, Search, expand
from paydirt.solver.twins.layout import Layout
from paydirt.solver.twins.state import State, to_stock, unpack
from paydirt.solver.twins.tree import (
    NO_NODE,
    SIZE,
    TRIED,
    Tree,
    key_of,
    parent_of,
    peek,
    plant,
    pop,
)

# Columns of `Oracle.memory`. A finding is one of the two below, or how often the key has come up.
_KEY, _FINDING = range(2)
_DEAD, _ALIVE = -1, -2
BYTES_PER_MEMORY = 16

_FIRST_QUESTION = 16
_NODES_PER_VISIT = 64


class Oracle(NamedTuple):
    search: Search  # of the game in which every stock card is free
    memory: Words  # forgets a key when another takes its row; without rows there is no oracle


@inline
def is_hopeless(oracle: Oracle, state: State, queue: Words, limit: int) -> bool:
    """Whether a position is proved lost. Any search is charged to `queue`, up to `limit`."""
    memory = oracle.memory
    if len(memory) == 0:
        return False
    key = _loose_key(oracle.search.layout, state)
    visits = _recall(memory, key)
    if visits < 0:
        return visits == _DEAD
    visits += 1
    _remember(memory, key, visits)
    if visits < _FIRST_QUESTION or visits & visits - 1:
        return False
    outcome = _judge(oracle, key, min(visits * _NODES_PER_VISIT, limit - queue[TRIED]))
    queue[TRIED] += oracle.search.tree.queue[TRIED]
    return outcome == LOST


@inline
def _loose_key(layout: Layout, state: State) -> int:
    while True:
        idle = state.uncovered & with_a_free_place(state.uncovered, state.resting)
        idle = (idle | foundation_tops(state.home)) & layout.free
        if not idle:
            return state.key & -1 << layout.cursor_bits
        state = to_stock(layout, state, lowest_bit(idle))


@subroutine
def _judge(oracle: Oracle, key: int, limit: int) -> int:
    layout, weights, whole, steps, children = oracle.search
    nodes = whole.nodes[: limit + 2]  # a small table is quicker to clear
    tree = Tree(nodes, whole.table[: len(nodes) * 3 // 2], whole.queue, whole.visits)
    search = Search(layout, weights, tree, steps, children)
    plant(layout, tree, key)
    outcome = GOING
    node = NO_NODE
    while outcome == GOING:
        node = peek(tree)
        if node == NO_NODE:
            outcome = LOST
        elif _recall(oracle.memory, key_of(tree, node)) == _DEAD:
            pop(tree, node)
        elif _recall(oracle.memory, key_of(tree, node)) == _ALIVE:
            outcome = WON
        else:
            outcome = expand(search, node, unpack(layout, key_of(tree, node)), limit)

    if outcome == LOST:
        for node in range(tree.queue[SIZE] - 1, NO_NODE, -1):
            _remember(oracle.memory, key_of(tree, node), _DEAD)
    while outcome == WON and node != NO_NODE:
        _remember(oracle.memory, key_of(tree, node), _ALIVE)
        node = parent_of(tree, node)
    return outcome


@inline
def _recall(memory: Words, key: int) -> int:
    row = _row(memory, key)
    return int(memory[row, _FINDING]) if memory[row, _KEY] == key else 0


@inline
def _remember(memory: Words, key: int, finding: int) -> None:
    row = _row(memory, key)
    memory[row, _KEY] = key
    memory[row, _FINDING] = finding


@inline
def _row(memory: Words, key: int) -> int:
    return scramble(key) & (1 << highest_bit(len(memory))) - 1
