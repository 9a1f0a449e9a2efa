"""The steps that wait to be tried: a stack for each length that a line through them must have.

A stack is a chain of blocks. They are cut from the far end of the pool whose near end holds the
nodes, so that neither has a share to run out of.
"""

import numpy as np

from paydirt.compiled.bits import Words
from paydirt.compiled.decorators import inline

BLOCK = 128  # words, of which the first says where the stack's top was before the block began
# A queue starts with these two places in the pool. The top of each stack follows, 0 if it is empty.
LOWEST_BLOCK, _SPARE_BLOCK = range(2)
_TOPS = 2


def new_queue(pool: Words, lengths: int) -> Words:
    queue = np.zeros(_TOPS + lengths + 1, np.int64)
    queue[LOWEST_BLOCK] = len(pool) // BLOCK * BLOCK
    return queue


@inline
def is_empty(queue: Words, length: int) -> bool:
    return not queue[_TOPS + length]


@inline
def push(pool: Words, queue: Words, length: int, word: int) -> None:
    top = queue[_TOPS + length]
    if not top & BLOCK - 1:
        block = queue[_SPARE_BLOCK]
        if block:
            queue[_SPARE_BLOCK] = pool[block]
        else:
            block = queue[LOWEST_BLOCK] = queue[LOWEST_BLOCK] - BLOCK
        pool[block] = top
        top = block + 1
    pool[top] = word
    queue[_TOPS + length] = top + 1


@inline
def pop(pool: Words, queue: Words, length: int) -> int:
    top = queue[_TOPS + length] = queue[_TOPS + length] - 1
    if top & BLOCK - 1 == 1:
        block = top - 1
        queue[_TOPS + length] = pool[block]
        pool[block] = queue[_SPARE_BLOCK]
        queue[_SPARE_BLOCK] = block
    return int(pool[top])
