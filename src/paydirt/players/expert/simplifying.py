"""Between any sight and those that the compiled player can think about.

To it, the unknown cards are all the face-down ones, and either the whole stock or none of it.
A sight at the table is like that already.
"""

from collections.abc import Iterable
from random import Random

from paydirt.rules import Move, Sight


def simplify(sight: Sight, seed: int) -> Sight:
    """Guess the unknown cards that lie face up. If any other is unknown, forget those like it."""
    if _is_simple(sight):
        return sight
    position = sight.imagine(Random(seed))
    piles = zip(position.piles, position.face_down, strict=True)
    hidden = {card for pile, down in piles for card in pile[:down]}
    if sight.unturned:
        hidden.update(position.stock)
    return Sight.hiding(position, () if hidden.isdisjoint(sight.unseen_cards) else hidden)


def _is_simple(sight: Sight) -> bool:
    piles = zip(sight.piles, sight.face_down, strict=True)
    is_all_hidden = not any(any(pile[:down]) for pile, down in piles)
    hidden = sum(sight.face_down) + (0 if any(sight.stock) else len(sight.stock))
    return is_all_hidden and sight.unseen == hidden and sight.unturned in (0, len(sight.stock))


def sure_start(sight: Sight, line: Iterable[Move]) -> tuple[Move, ...]:
    """The moves of a line that need no guess, up to the first that shows an unknown card."""
    moves = []
    for move in line:
        if sight.depends_on_a_guess(move):
            break
        moves.append(move)
        if sight.shows_a_card(move):
            break
        sight = sight.after(move)
    return tuple(moves)
