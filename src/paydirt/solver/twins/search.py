"""Best-first search. No position is expanded twice, so an empty queue proves a loss."""

from paydirt.compiled.bits import Words
from paydirt.compiled.decorators import kernel
from paydirt.solver.twins.expand import GOING, LOST, Search, expand
from paydirt.solver.twins.oracle import Oracle, is_hopeless
from paydirt.solver.twins.play import play_step
from paydirt.solver.twins.state import unpack
from paydirt.solver.twins.steps import list_steps
from paydirt.solver.twins.tree import NO_NODE, key_of, parent_of, peek, pop


@kernel
def advance(search: Search, oracle: Oracle, limit: int) -> int:
    """Search on until there is a verdict, the tree is full, or `limit` steps have been tried."""
    tree = search.tree
    outcome = GOING
    while outcome == GOING:
        node = peek(tree)
        if node == NO_NODE:
            return LOST
        state = unpack(search.layout, key_of(tree, node))
        if is_hopeless(oracle, state, tree.queue, limit):
            pop(tree, node)
        else:
            outcome = expand(search, node, state, limit)
    return outcome


@kernel
def trace(search: Search, node: int, plays: Words, log: Words) -> int:
    """Write the cards played up to a node at the end of `plays`; return their start, or else -1.

    Nodes hold no steps, to stay small, so each is found again among its parent's.
    """
    layout, _, tree, steps, _ = search
    first = len(plays)
    while parent_of(tree, node) != NO_NODE:
        state = unpack(layout, key_of(tree, parent_of(tree, node)))
        for index in range(list_steps(layout, state, steps)):
            log[0] = 0
            if play_step(layout, state, steps[index], log).key == key_of(tree, node):
                break
        first -= log[0]
        if first < 0:
            return -1
        for index in range(log[0]):
            plays[first + index] = log[index + 1]
        node = parent_of(tree, node)
    return first
