"""Which spare cards drawing can reach, so that a search needs no draw moves.

This is the K+ form of Bjarnason, Fern and Tadepalli. The cards of the waste and the stock are
counted together from 0, in the order of a fresh pass. `waste` is the waste's size.
"""

import numpy as np

from paydirt.compiled.decorators import inline
from paydirt.rules import MAX_DRAW, PACK

# Tables by the size of a draw, since dividing is slow. There is no draw of 0.
_DRAWS = [max(draw, 1) for draw in range(MAX_DRAW + 1)]
_COUNTS = range(len(PACK) + 1)
_MULTIPLES = np.array([sum(1 << count for count in _COUNTS[::draw]) for draw in _DRAWS], np.int64)
_DRAWS_FOR = np.array([[-(-count // draw) for count in _COUNTS] for draw in _DRAWS], np.int64)


@inline
def reach(size: int, waste: int, draw: int) -> tuple[int, int]:
    """The sets of indices that come to the top in this pass, and in the next."""
    tops, last, every = _MULTIPLES[draw] >> 1, 1 << size >> 1, (1 << size) - 1
    return (tops << waste | 1 << waste >> 1 | last) & every, (tops | last) & every


@inline
def draws_for(cards: int, draw: int) -> int:
    """How many draws turn so many cards."""
    return int(_DRAWS_FOR[draw, cards])


@inline
def is_whole_draws(cards: int, draw: int) -> bool:
    return bool(_MULTIPLES[draw] >> cards & 1)


@inline
def is_like_a_fresh_pass(size: int, waste: int, draw: int) -> bool:
    """Whether, with free redeals, the same cards can be reached as from an empty waste."""
    return bool(_MULTIPLES[draw] >> waste & 1) or waste == size
