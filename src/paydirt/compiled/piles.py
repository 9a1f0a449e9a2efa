"""Real piles as words, for the searches that track every card's place.

A run descends, so its set of cards gives its order. A pile is its exposed run plus, in the high
bits, a row of the layers: a table, fixed for the whole search, of what lies beneath. An empty pile
is 0.
"""

import numpy as np

from paydirt.compiled.bits import Words
from paydirt.compiled.card_sets import ALL_CARDS, NUMBERS, PACK_SIZE, above_lowest, later_in_suit
from paydirt.compiled.decorators import inline, uncompiled
from paydirt.rules import Position, builds_on

# The layers' columns: the pile that is left when the run has gone, its cards, how many of
# them lie above a lower card, and how many of its runs lie above a lower card of their own suit.
BENEATH, BURIED, MISPLACED, BLOCKING = range(4)


def encode_piles(position: Position) -> tuple[list[int], Words]:
    """Each pile's word, and the layers that the words refer to."""
    layers = [(0, 0, 0, 0)]
    words = []
    for cards, face_down in zip(position.piles, position.face_down, strict=True):
        row = run = 0
        for depth, card in enumerate(cards):
            extends_run = depth > face_down and builds_on(position.rules, card, cards[depth - 1])
            if run and not extends_run:
                _, buried, misplaced, blocking = layers[row]
                misplaced += (run & uncompiled(above_lowest)(buried)).bit_count()
                blocking += bool(run & uncompiled(later_in_suit)(buried))
                layers.append((row << PACK_SIZE | run, buried | run, misplaced, blocking))
                row, run = len(layers) - 1, 0
            run |= 1 << NUMBERS[card]
        words.append(row << PACK_SIZE | run)
    return words, np.array(layers, np.int64)


@inline
def run_of(pile: int) -> int:
    return pile & ALL_CARDS


@inline
def row_of(pile: int) -> int:
    return pile >> PACK_SIZE


@inline
def lift(pile: int, cards: int, layers: Words) -> int:
    """The pile without these cards of its run."""
    pile &= ~cards
    return pile if run_of(pile) else layers[row_of(pile), BENEATH]
