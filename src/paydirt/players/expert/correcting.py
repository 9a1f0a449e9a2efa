"""Moving the weights so that the last estimate would have been nearer its target.

The steps are AdaGrad's, with one running sum of squares for each row.
"""

import math

import numpy as np
from numpy.typing import NDArray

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
from paydirt.players.expert.features import KINDS
from paydirt.players.expert.network import (
    BIAS_ROW,
    FOR_A_WIN,
    FOR_HOME,
    OUTPUT_ROWS,
    POOL_ROWS,
    POOL_SCALES,
    Thought,
)

Squares = NDArray[np.float64]

# Cards home in a lost game vary far less than wins do, and would be drowned out.
_HOME_EMPHASIS = 2.0


@subroutine
def correct(
    weights: Rows, squares: Squares, thought: Thought, targets: Squares, pace: float
) -> None:
    hidden, slope = load_row(thought.hidden, 0), splat(0)
    for view, emphasis in ((FOR_A_WIN, 1.0), (FOR_HOME, _HOME_EMPHASIS)):
        error = emphasis * (targets[view] - thought.views[view])
        slope = slope + load_row(weights, OUTPUT_ROWS + view) * splat(error)
        _nudge(weights, squares, OUTPUT_ROWS + view, hidden, _square(hidden), error, pace)
    slope = where_positive(hidden, slope)
    square = _square(slope)
    _nudge(weights, squares, BIAS_ROW, slope, square, 1.0, pace)
    for kind in range(KINDS):
        for unit in range(WIDTH):
            row, pooled = POOL_ROWS + kind * WIDTH + unit, thought.pools[kind, unit]
            if pooled > 0:  # from here on the pools hold their slopes
                thought.pools[kind, unit] = total(load_row(weights, row) * slope)
                _nudge(weights, squares, row, slope, square, pooled, pace)

    sketch, start = thought.sketch, 0
    for group in range(sketch.groups):
        kind, end = sketch.kinds[group], sketch.ends[group]
        slope = load_row(thought.pools, kind) * splat(POOL_SCALES[kind])
        slope = where_positive(load_row(thought.sums, group), slope)
        square = _square(slope)
        for index in range(start, end):
            _nudge(weights, squares, sketch.facts[np.uint64(index)], slope, square, 1.0, pace)
        start = end


@inline
def _square(vector: Vector) -> float:
    return total(vector * vector) / WIDTH


@inline
def _nudge(
    weights: Rows,
    squares: Squares,
    row: int,
    slope: Vector,
    square: float,
    scale: float,
    pace: float,
) -> None:
    squares[row] += square * scale * scale
    step = splat(pace * scale / math.sqrt(squares[row]))
    store_row(weights, row, load_row(weights, row) + step * slope)
