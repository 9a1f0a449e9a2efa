"""Teaching the network by its own games: temporal differences, with AdaGrad steps."""

from paydirt.players.kernels.expert.features import KINDS
from paydirt.players.kernels.expert.lanes import (
    WIDTH,
    Lanes,
    Rows,
    load_row,
    root,
    splat,
    store_row,
    total,
    where_positive,
)
from paydirt.players.kernels.expert.network import (
    BIAS_ROW,
    OUTPUT_ROW,
    POOL_ROWS,
    POOL_SCALES,
    Thought,
    rectify,
)
from paydirt.players.kernels.expert.options import after_option, list_options
from paydirt.players.kernels.expert.playouts import QUICK_BREADTH, Mind, best_option, rate, shuffle
from paydirt.players.kernels.expert.table import (
    TABLE_WORDS,
    UNLIMITED,
    Table,
    is_as_good_as_won,
    load,
    show,
    store,
    turn_up,
)
from paydirt.solver.kernels.bits import Words
from paydirt.solver.kernels.compiler import glue, inline, kernel, subroutine
from paydirt.solver.kernels.twins.cards import ALL_CARDS

DIARY_SHAPE = (80, TABLE_WORDS + 1)  # for each turn of a game, its table and its last step


@kernel
def practise(
    mind: Mind,
    weights: Rows,
    squares: Rows,
    diary: Words,
    redeals: int,
    seeds: Words,
    pace: float,
    trace: float,
) -> int:
    """Play a game of Klondike for each seed, learn from it, and count the wins."""
    wins = 0
    for seed in seeds:
        turns, won = _play(mind, weights, _deal(mind, redeals, seed), diary)
        wins += won
        target = 1.0 if won else 0.0
        for turn in range(turns - 1, -1, -1):
            chance = rate(mind, weights, load(diary[turn]), diary[turn, TABLE_WORDS])
            _correct(weights, squares, mind.thought, target - chance, pace)
            target = trace * target + (1 - trace) * chance
    return wins


@inline
def _deal(mind: Mind, redeals: int, seed: int) -> Table:
    shuffle(ALL_CARDS, seed, mind.guess)
    index = mind.scene.stock_size
    table = Table(0, 0, 0, 0, 0, 0, redeals, index)
    for depth in range(mind.scene.piles):
        table = turn_up(table, mind.scene, mind.guess, index, depth)
        index += depth + 1
    return table


@glue
def _play(mind: Mind, weights: Rows, table: Table, diary: Words) -> tuple[int, bool]:
    scene, search, turns = mind.scene, mind.search, 0
    while not is_as_good_as_won(table, scene):
        count = list_options(table, scene, search, QUICK_BREADTH)
        if count == 0:
            return turns, False
        option = best_option(mind, weights) if count > 1 else 0
        table, step = after_option(scene, search, option), search.last_steps[option]
        if table.unturned == 0 or table.redeals != UNLIMITED:  # a free look needs no rating
            store(diary[turns], table)
            diary[turns, TABLE_WORDS] = step
            turns += 1
        table = show(table, scene, step, mind.guess)
    return turns, True


@subroutine
def _correct(weights: Rows, squares: Rows, thought: Thought, error: float, pace: float) -> None:
    """Go back through the last estimate, moving each weight to lessen the cross-entropy."""
    hidden = load_row(thought.hidden, 0)
    slope = where_positive(hidden, load_row(weights, OUTPUT_ROW) * splat(error))
    _nudge(weights, squares, OUTPUT_ROW, rectify(hidden) * splat(error), pace)
    _nudge(weights, squares, BIAS_ROW, slope, pace)
    for kind in range(KINDS):
        for lane in range(WIDTH):
            row, pooled = POOL_ROWS + kind * WIDTH + lane, thought.pools[kind, lane]
            if pooled > 0:  # from here on the pools hold their slopes
                thought.pools[kind, lane] = total(load_row(weights, row) * slope)
                _nudge(weights, squares, row, slope * splat(pooled), pace)

    sketch, start = thought.sketch, 0
    for group in range(sketch.groups):
        kind, end = sketch.kinds[group], sketch.ends[group]
        slope = load_row(thought.pools, kind) * splat(POOL_SCALES[kind])
        slope = where_positive(load_row(thought.sums, group), slope)
        for index in range(start, end):
            _nudge(weights, squares, sketch.facts[index], slope, pace)
        start = end


@inline
def _nudge(weights: Rows, squares: Rows, row: int, slope: Lanes, pace: float) -> None:
    square = load_row(squares, row) + slope * slope
    store_row(squares, row, square)
    store_row(weights, row, load_row(weights, row) + splat(pace) * slope / root(square))
