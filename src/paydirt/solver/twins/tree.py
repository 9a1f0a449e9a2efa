"""The positions that a search has met, and the queue of those that it has yet to expand."""

from typing import NamedTuple

import numpy as np

from paydirt.compiled.bits import Words, scramble
from paydirt.compiled.decorators import inline, kernel
from paydirt.solver.twins.layout import Layout
from paydirt.solver.twins.stock import covers

PRIORITIES = 2048
VISIT_COUNTERS = 2048 + 64

# `Tree.queue` starts with these counters. The newest waiting node of each priority follows.
SIZE, BEST, TRIED = range(3)
_HEADS = 3
# Columns of `Tree.nodes`. The links are the parent and the next node of the same priority.
_KEY, _LINKS = range(2)
NO_NODE = 0

_SLOTS_PER_NODE = 1.5
BYTES_PER_NODE = 16 + 12
FIXED_BYTES = 8 * (_HEADS + PRIORITIES + VISIT_COUNTERS)


class Tree(NamedTuple):
    nodes: Words
    table: Words  # whole keys, so that no position is ever mistaken for another
    queue: Words
    visits: Words  # how often each kind of position has come up


def new_tree(capacity: int) -> Tree:
    """A tree that `plant` must clear before use."""
    return Tree(
        np.empty((capacity, 2), np.int64),
        np.empty(int(capacity * _SLOTS_PER_NODE), np.int64),
        np.empty(_HEADS + PRIORITIES, np.int64),
        np.empty(VISIT_COUNTERS, np.int64),
    )


@kernel
def plant(layout: Layout, tree: Tree, key: int) -> None:
    for words in (tree.table, tree.queue, tree.visits):
        for index in range(len(words)):
            words[index] = 0
    tree.queue[SIZE] = 1  # node 0 is NO_NODE
    is_new(layout, tree.table, key)
    push(tree, key, NO_NODE, 0)


@kernel
def transplant(layout: Layout, nodes: Words, tree: Tree, first: int, end: int) -> None:
    """Copy some nodes into a larger tree."""
    for node in range(max(first, 1), end):
        tree.nodes[node, _KEY] = nodes[node, _KEY]
        tree.nodes[node, _LINKS] = nodes[node, _LINKS]
        is_new(layout, tree.table, nodes[node, _KEY])


@inline
def slot_of(layout: Layout, table: Words, key: int) -> int:
    """Where to start looking for a key. Keys that differ only in their cursor start together."""
    return (scramble(key >> layout.cursor_bits) >> 32) * len(table) >> 31


@inline
def is_new(layout: Layout, table: Words, key: int) -> bool:
    """Add a key to the table, unless it holds one that is at least as good."""
    slot = slot_of(layout, table, key)
    while table[slot]:
        stored = table[slot]
        if (stored ^ key) >> layout.cursor_bits == 0:
            if covers(layout, stored, key):
                return False
            if covers(layout, key, stored):
                break
        slot = slot + 1 if slot + 1 < len(table) else 0
    table[slot] = key
    return True


@inline
def push(tree: Tree, key: int, parent: int, priority: int) -> None:
    node = tree.queue[SIZE]
    tree.queue[SIZE] += 1
    tree.nodes[node, _KEY] = key
    tree.nodes[node, _LINKS] = parent << 32 | tree.queue[_HEADS + priority]
    tree.queue[_HEADS + priority] = node
    tree.queue[BEST] = min(tree.queue[BEST], priority)


@inline
def peek(tree: Tree) -> int:
    """The waiting node of the lowest priority, or NO_NODE."""
    best = tree.queue[BEST]
    while best < PRIORITIES - 1 and tree.queue[_HEADS + best] == NO_NODE:
        best += 1
    tree.queue[BEST] = best
    return int(tree.queue[_HEADS + best])


@inline
def pop(tree: Tree, node: int) -> None:
    """Take off the queue the node that `peek` gave."""
    tree.queue[_HEADS + tree.queue[BEST]] = tree.nodes[node, _LINKS] & 0xFFFFFFFF


@inline
def key_of(tree: Tree, node: int) -> int:
    return int(tree.nodes[node, _KEY])


@inline
def parent_of(tree: Tree, node: int) -> int:
    return int(tree.nodes[node, _LINKS] >> 32)
