"""Which spare cards drawing can reach, so that a search needs no draw moves.

This is the K+ form of Bjarnason, Fern and Tadepalli. The cards of the waste and the stock are
counted together from 0, in the order of a fresh pass. `waste` is the waste's size.
"""

from paydirt.compiled.decorators import inline

_EVERY_THIRD = sum(1 << index for index in range(2, 52, 3))


@inline
def reach(size: int, waste: int, draw: int) -> tuple[int, int]:
    """The sets of indices that come to the top in this pass, and in the next. Draw is 1 or 3."""
    tops, last, every = -1 if draw == 1 else _EVERY_THIRD, 1 << size >> 1, (1 << size) - 1
    return (tops << waste | 1 << waste >> 1 | last) & every, (tops | last) & every


@inline
def is_like_a_fresh_pass(size: int, waste: int, draw: int) -> bool:
    """Whether, with free redeals, the same cards can be reached as from an empty waste."""
    return draw == 1 or waste % 3 == 0 or waste == size
