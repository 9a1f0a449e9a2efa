"""A heap of words, lowest first, in an array whose first word is its size."""

from paydirt.compiled.bits import Words
from paydirt.compiled.decorators import inline


@inline
def push(heap: Words, word: int) -> None:
    """Add a word. A full heap first drops its last, which is seldom among the best."""
    slot = heap[0] = min(heap[0] + 1, len(heap) - 1)
    while slot > 1 and heap[slot >> 1] > word:
        heap[slot] = heap[slot >> 1]
        slot >>= 1
    heap[slot] = word


@inline
def pop(heap: Words) -> int:
    first: int = heap[1]
    word = heap[heap[0]]
    size = heap[0] = heap[0] - 1
    slot = 1
    while 2 * slot <= size:
        child = 2 * slot + (2 * slot < size and heap[2 * slot + 1] < heap[2 * slot])
        if word <= heap[child]:
            break
        heap[slot] = heap[child]
        slot = child
    heap[slot] = word
    return first
