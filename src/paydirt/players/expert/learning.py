"""Teaching the network by its own games: temporal differences, with AdaGrad steps."""

from paydirt.compiled.bits import Words
from paydirt.compiled.card_sets import ALL_CARDS
from paydirt.compiled.decorators import inline, kernel, pasted, subroutine
from paydirt.compiled.vectors import (
    WIDTH,
    Rows,
    Vector,
    load_row,
    root,
    splat,
    store_row,
    total,
    where_positive,
)
from paydirt.players.expert.features import KINDS
from paydirt.players.expert.network import (
    BIAS_ROW,
    OUTPUT_ROW,
    POOL_ROWS,
    POOL_SCALES,
    Thought,
    rectify,
)
from paydirt.players.expert.options import after_option, list_options
from paydirt.players.expert.playouts import QUICK_BREADTH, Workspace, best_option, rate, shuffle
from paydirt.players.expert.table import (
    TABLE_WORDS,
    UNLIMITED,
    Table,
    is_as_good_as_won,
    load,
    show,
    store,
    turn_up,
)

DIARY_SHAPE = (80, TABLE_WORDS + 1)  # for each turn of a game, its table and its last step


@kernel
def practise(
    workspace: Workspace,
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
        turns, won = _play(workspace, weights, _deal(workspace, redeals, seed), diary)
        wins += won
        target = 1.0 if won else 0.0
        for turn in range(turns - 1, -1, -1):
            chance = rate(workspace, weights, load(diary[turn]), diary[turn, TABLE_WORDS])
            _correct(weights, squares, workspace.thought, target - chance, pace)
            target = trace * target + (1 - trace) * chance
    return wins


@inline
def _deal(workspace: Workspace, redeals: int, seed: int) -> Table:
    shuffle(ALL_CARDS, seed, workspace.guess)
    index = workspace.known.stock_size
    table = Table(0, 0, 0, 0, 0, 0, redeals, index)
    for depth in range(workspace.known.piles):
        table = turn_up(table, workspace.known, workspace.guess, index, depth)
        index += depth + 1
    return table


@pasted
def _play(workspace: Workspace, weights: Rows, table: Table, diary: Words) -> tuple[int, bool]:
    known, search, turns = workspace.known, workspace.search, 0
    while not is_as_good_as_won(table, known):
        count = list_options(table, known, search, QUICK_BREADTH)
        if count == 0:
            return turns, False
        option = best_option(workspace, weights) if count > 1 else 0
        table, step = after_option(known, search, option), search.last_steps[option]
        if table.unturned == 0 or table.redeals != UNLIMITED:  # a free look needs no rating
            store(diary[turns], table)
            diary[turns, TABLE_WORDS] = step
            turns += 1
        table = show(table, known, step, workspace.guess)
    return turns, True


@subroutine
def _correct(weights: Rows, squares: Rows, thought: Thought, error: float, pace: float) -> None:
    """Go back through the last estimate, moving each weight to lessen the cross-entropy."""
    hidden = load_row(thought.hidden, 0)
    slope = where_positive(hidden, load_row(weights, OUTPUT_ROW) * splat(error))
    _nudge(weights, squares, OUTPUT_ROW, rectify(hidden) * splat(error), pace)
    _nudge(weights, squares, BIAS_ROW, slope, pace)
    for kind in range(KINDS):
        for unit in range(WIDTH):
            row, pooled = POOL_ROWS + kind * WIDTH + unit, thought.pools[kind, unit]
            if pooled > 0:  # from here on the pools hold their slopes
                thought.pools[kind, unit] = total(load_row(weights, row) * slope)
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
def _nudge(weights: Rows, squares: Rows, row: int, slope: Vector, pace: float) -> None:
    square = load_row(squares, row) + slope * slope
    store_row(squares, row, square)
    store_row(weights, row, load_row(weights, row) + splat(pace) * slope / root(square))
