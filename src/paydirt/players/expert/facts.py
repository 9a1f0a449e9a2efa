"""The sorts of fact that the network knows. Each name is the first of its rows of weights."""

from math import prod

from paydirt.players.expert.reckoning import STAGES
from paydirt.players.expert.standing import (
    BLOCKS,
    COUPLES,
    EASES,
    GAPS,
    SPACES,
    SPOTS,
    STATUSES,
    WAYS,
)

RANKS, COUNTS, DEPTHS, REDEALS = 13, 53, 8, 4
WHENS = STAGES + 1  # by which stage of the reckoning something happens, if at all
THINGS_COUNTED = 8

_sizes: list[int] = []


def _rows(*choices: int) -> int:
    _sizes.append(prod(choices))
    return sum(_sizes[:-1])


# Of a pair of twins.
PROGRESS = _rows(COUNTS, REDEALS)
WAY = _rows(RANKS, WAYS)
TWINS = _rows(COUPLES)
PARENTS = _rows(COUPLES)
GRANDPARENTS = _rows(COUPLES)
CHILDREN = _rows(COUPLES)
PLACES = _rows(WHENS, WHENS, WHENS)  # when it, its parents and its children have a place

# Of each of its cards.
WAY_HOME = _rows(GAPS, BLOCKS, STATUSES)
MOVED = _rows(STATUSES + DEPTHS, WHENS, WHENS)
REACHED = _rows(STATUSES, WHENS, WHENS)
SPOT = _rows(SPOTS)
COVERS = _rows(EASES, EASES, 3)  # the two cards drawn after it, and its place in its three

# Of a suit.
SUIT_HOPES = _rows(GAPS, GAPS)
SUIT_HEIGHT = _rows(RANKS + 1)
SUIT_RANK = _rows(RANKS, STATUSES, 2)
SUIT_NEXT = _rows(GAPS, STATUSES, 2)

# Of the stock.
STOCK_SIZE = _rows(COUNTS)
STOCK_CARD = _rows(SPOTS, EASES, 2)

# Of the whole table.
UNCOVERED = _rows(DEPTHS + 1, SPACES)
BASE_RANK = _rows(DEPTHS, RANKS)
BASE_WAY = _rows(DEPTHS, WAYS, WHENS)
WASTE = _rows(COUNTS, REDEALS)
COUNT = _rows(THINGS_COUNTED, COUNTS)

FACTS = sum(_sizes)
