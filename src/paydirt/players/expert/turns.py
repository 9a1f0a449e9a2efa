"""One turn of the network's own play: list the options, rate each, and take the best."""

from typing import Any

import numpy as np

from paydirt.compiled.bits import count_bits
from paydirt.compiled.card_sets import ALL_CARDS, PACK_SIZE
from paydirt.compiled.decorators import inline, pasted, subroutine
from paydirt.compiled.vectors import Rows
from paydirt.players.expert.features import describe
from paydirt.players.expert.network import FOR_A_WIN, FOR_HOME, THOUGHT, VIEWS, estimate
from paydirt.players.expert.options import MOST_OPTIONS, OPTION_SEARCH, after_option, list_options
from paydirt.players.expert.reckoning import AT_LAST, reckon
from paydirt.players.expert.table import KNOWN, Table, count_spaces

_RATING_WORK = 32  # rating an option takes about as long as visiting so many nodes
_MOST_HOME_IN_A_LOSS = 48

# The memory that a turn needs.
TURN = np.dtype(
    [
        ("thought", THOUGHT),
        ("known", KNOWN),
        ("is_thorough", np.int64),  # whether to seek even the cards that the reckoning cannot move
        ("best", np.int64, VIEWS),  # option, for each goal
        ("worth", np.float64, VIEWS),  # of the table: of that option, or of stopping
        ("views", np.float64, (MOST_OPTIONS, VIEWS)),
        ("search", OPTION_SEARCH),
    ],
    align=True,
)
Turn = Any


@subroutine
def weigh_options(turn: Turn, weights: Rows, table: Table) -> int:
    """List a table's options in `turn.search`, rate them in `turn.views`, and count them."""
    known, search, reckoning = turn.known, turn.search, turn.thought.sketch.standing.reckoning
    reckon(table, known, count_spaces(table, known), reckoning)
    movable = ALL_CARDS if turn.is_thorough else reckoning.moved[AT_LAST]
    count = list_options(table, known, search, movable)
    home = min(count_bits(reckoning.home[AT_LAST]), _MOST_HOME_IN_A_LOSS)
    turn.worth[FOR_A_WIN], turn.worth[FOR_HOME] = 0.0, home / PACK_SIZE
    for option in range(count):
        rate(turn, weights, after_option(known, search, option), search.last_steps[option])
        for view in range(VIEWS):
            _compare(turn, option, view)
    return count


@pasted
def rate(turn: Turn, weights: Rows, table: Table, step: int) -> None:
    """Put into `turn.thought.views` what the network makes of the table after a last step."""
    turn.search.work += _RATING_WORK
    describe(table, turn.known, step, turn.thought.sketch)
    estimate(weights, turn.thought, count_bits(table.home) / PACK_SIZE)


@inline
def _compare(turn: Turn, option: int, view: int) -> None:
    worth = turn.views[option, view] = turn.thought.views[view]
    if option == 0 or worth > turn.worth[view]:
        turn.best[view], turn.worth[view] = option, worth
