"""Best-first search. It keeps every board that it meets, so an empty queue proves a loss."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from paydirt.solver.kernels.bits import Words, highest_bit, scramble
from paydirt.solver.kernels.compiler import inline, kernel, subroutine
from paydirt.solver.kernels.garden.board import (
    BOARD_WORDS,
    HOME,
    KEY_WORDS,
    copy_board,
    key_word,
    sort_piles,
    unpack,
)
from paydirt.solver.kernels.garden.estimate import estimate
from paydirt.solver.kernels.garden.steps import MAX_STEPS, list_steps, play_safe_cards, play_step
from paydirt.solver.kernels.runs import ALL_CARDS, PACK_SIZE, TO_HOME, run_of, target_of

PAUSED, WON, LOST, FULL = range(4)

# A node is a key, then the step that led to it, with its target in the high bits.
STEP = KEY_WORDS
# A node's links: its parent, and the next node in its queue. Node 0 stands for none.
PARENT, NEXT, DEPTH = range(3)
# The counters.
LAST_NODE, BEST_QUEUE = range(2)

QUEUES = 4096
CROWDS = 1 << 16


class Tables(NamedTuple):
    nodes: Words
    links: NDArray[np.int32]
    slots: NDArray[np.int32]  # a hash table of nodes
    queues: NDArray[np.int32]  # for each estimate, the newest node that waits with it
    crowds: NDArray[np.int32]
    counters: Words
    boards: Words  # the one being expanded, and its child
    steps: Words


NODE_BYTES = 8 * (STEP + 1) + 4 * 3 + 4 * 2
FIXED_BYTES = 4 * QUEUES + 8 * (2 + 2 * BOARD_WORDS + MAX_STEPS)


def new_tables(capacity: int) -> Tables:
    return Tables(
        np.empty((capacity, STEP + 1), np.int64),
        np.empty((capacity, 3), np.int32),
        np.zeros(2 * capacity, np.int32),
        np.zeros(QUEUES, np.int32),
        np.zeros(CROWDS, np.int32),
        np.zeros(2, np.int64),
        np.empty((2, BOARD_WORDS), np.int64),
        np.empty(MAX_STEPS, np.int64),
    )


@kernel
def advance(
    tables: Tables, start: Words, layout: Words, weights: Words, limit: int
) -> tuple[int, int]:
    """Search on for about `limit` nodes. Returns the outcome and the nodes spent."""
    board, child = tables.boards[0], tables.boards[1]
    spent = 0
    if not tables.counters[LAST_NODE]:
        copy_board(start, child)
        spent += 1
        if _visit(tables, child, layout, weights, np.int64(0), np.int64(TO_HOME << PACK_SIZE)):
            return WON, spent
    while spent < limit:
        node = _pop(tables)
        if not node:
            return LOST, spent
        unpack(tables.nodes[node], layout, board)
        for index in range(list_steps(board, tables.steps)):
            if tables.counters[LAST_NODE] + 1 == len(tables.nodes):
                return FULL, spent
            spent += 1
            step = tables.steps[index]
            copy_board(board, child)
            play_step(child, step, layout)
            if _visit(tables, child, layout, weights, node, _with_target(board, step)):
                return WON, spent
    return PAUSED, spent


@inline
def _with_target(board: Words, step: int) -> int:
    """Name the card that a step covers, since sorting has lost the piles' real numbers."""
    place = step >> PACK_SIZE
    return run_of(step) | (TO_HOME if place == HOME else target_of(board[place])) << PACK_SIZE


@subroutine
def _visit(
    tables: Tables, board: Words, layout: Words, weights: Words, parent: int, step: int
) -> bool:
    """Queue a board unless it is known. Returns whether it is won."""
    play_safe_cards(board, layout)
    sort_piles(board)
    node = _store(tables, key_word(board, 0), key_word(board, 1), key_word(board, 2))
    if node:
        tables.nodes[node, STEP] = step
        tables.links[node, PARENT] = parent
        depth = tables.links[parent, DEPTH] + 1 if parent else 0
        tables.links[node, DEPTH] = depth
        _push(
            tables,
            node,
            max(
                0,
                min(
                    estimate(board, layout, weights)
                    + depth * weights[18] // 4
                    + _crowding(tables, board, weights)
                    >> 1,
                    QUEUES - 1,
                ),
            ),
        )
    return bool(board[HOME] == ALL_CARDS)


@inline
def _crowding(tables: Tables, board: Words, weights: Words) -> int:
    rows = shape = 0
    for pile in range(6):
        rows = rows << 6 | board[pile] >> PACK_SIZE
        shape += scramble(board[pile] >> PACK_SIZE << 6 | target_of(board[pile]) >> 2)
    rows = scramble(rows) & CROWDS - 1
    shape &= CROWDS - 1
    tables.crowds[rows] += 1
    tables.crowds[shape] += 1
    return weights[19] * highest_bit(tables.crowds[rows]) + weights[20] * highest_bit(
        tables.crowds[shape]
    )


@inline
def _store(tables: Tables, first: int, second: int, third: int) -> int:
    """The new node for a key, or 0 if it has one already."""
    nodes, slots = tables.nodes, tables.slots
    slot = (scramble(first + scramble(second + scramble(third))) >> 32) * len(slots) >> 31
    while slots[slot]:
        node = slots[slot]
        if nodes[node, 0] == first and nodes[node, 1] == second and nodes[node, 2] == third:
            return 0
        slot = slot + 1 if slot + 1 < len(slots) else 0
    tables.counters[LAST_NODE] += 1
    new: int = tables.counters[LAST_NODE]
    slots[slot] = new
    nodes[new, 0], nodes[new, 1], nodes[new, 2] = first, second, third
    return new


@inline
def _push(tables: Tables, node: int, queue: int) -> None:
    tables.links[node, NEXT] = tables.queues[queue]
    tables.queues[queue] = node
    tables.counters[BEST_QUEUE] = min(tables.counters[BEST_QUEUE], queue)


@inline
def _pop(tables: Tables) -> int:
    """The waiting node with the lowest estimate, or 0."""
    for queue in range(tables.counters[BEST_QUEUE], QUEUES):
        node = tables.queues[queue]
        if node:
            tables.counters[BEST_QUEUE] = queue
            tables.queues[queue] = tables.links[node, NEXT]
            return np.int64(node)
    return 0


def winning_steps(tables: Tables) -> list[tuple[int, int]]:
    """After a win, each step's cards and target."""
    steps = []
    node = tables.counters[LAST_NODE]
    while node:
        target, cards = divmod(int(tables.nodes[node, STEP]), 1 << PACK_SIZE)
        steps.append((cards, target))
        node = tables.links[node, PARENT]
    return steps[::-1]
