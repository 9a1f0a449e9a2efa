"""The network that estimates the chance of a win, and the share of the cards that will go home.

Each group of facts is summed and rectified, the groups of a kind are pooled, and one more layer
reads the pools. All the weights are rows of one array.
"""

import math
from typing import Any

import numpy as np

from paydirt.compiled.decorators import inline, subroutine
from paydirt.compiled.vectors import (
    WIDTH,
    Rows,
    Vector,
    load_row,
    splat,
    store_row,
    total,
    where_positive,
)
from paydirt.players.expert.facts import FACTS
from paydirt.players.expert.features import KINDS, MOST_GROUPS, SKETCH

FOR_A_WIN, FOR_HOME, VIEWS = range(3)

# After a row for each fact come a row for each unit of each pool, a bias, and one for each view.
POOL_ROWS = FACTS
BIAS_ROW = POOL_ROWS + KINDS * WIDTH
OUTPUT_ROWS = BIAS_ROW + 1
ROWS = OUTPUT_ROWS + VIEWS

POOL_SCALES = (0.2, 0.5, 1.0, 1.0)  # by kind, so that many groups do not drown out one

# One pass through the network. Learning goes back over it.
THOUGHT = np.dtype(
    [
        ("sums", np.float32, (MOST_GROUPS, WIDTH)),
        ("pools", np.float32, (KINDS, WIDTH)),
        ("hidden", np.float32, (1, WIDTH)),
        ("views", np.float64, VIEWS),
        ("sketch", SKETCH),
    ]
)
Thought = Any


@inline
def rectify(vector: Vector) -> Vector:
    return where_positive(vector, vector)


@subroutine
def estimate(weights: Rows, thought: Thought, home: float) -> None:
    """Both views of the table in the thought's sketch, of which the share `home` is there now."""
    _pool(weights, thought)
    hidden = load_row(weights, BIAS_ROW)
    for kind in range(KINDS):
        for unit in range(WIDTH):
            row = load_row(weights, POOL_ROWS + kind * WIDTH + unit)
            hidden = hidden + row * splat(thought.pools[kind, unit])
    hidden = rectify(hidden)
    store_row(thought.hidden, 0, hidden)
    chance = _squash(total(hidden * load_row(weights, OUTPUT_ROWS + FOR_A_WIN)))
    of_the_rest = _squash(total(hidden * load_row(weights, OUTPUT_ROWS + FOR_HOME)))
    in_a_loss = home + (1 - home) * of_the_rest
    thought.views[FOR_A_WIN], thought.views[FOR_HOME] = chance, chance + (1 - chance) * in_a_loss


@inline
def _squash(odds: float) -> float:
    return 1 / (1 + math.exp(-float(odds)))


@inline
def _pool(weights: Rows, thought: Thought) -> None:
    for kind in range(KINDS):
        store_row(thought.pools, kind, splat(0))
    sketch, start = thought.sketch, 0
    for group in range(sketch.groups):
        kind, end = sketch.kinds[group], sketch.ends[group]
        summed = splat(0)
        for index in range(start, end):
            summed = summed + load_row(weights, sketch.facts[np.uint64(index)])
        store_row(thought.sums, group, summed)
        pooled = load_row(thought.pools, kind) + rectify(summed) * splat(POOL_SCALES[kind])
        store_row(thought.pools, kind, pooled)
        start = end
