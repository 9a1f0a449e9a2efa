"""What a person at the table knows."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import chain, islice, pairwise

from paydirt.rules.cards import PACK
from paydirt.rules.engine import builds_on, play
from paydirt.rules.moves import Move
from paydirt.rules.position import Cards, Position
from paydirt.rules.rule_sets import RuleSet

Trail = tuple[tuple["Sight", Move], ...]


@dataclass(frozen=True, slots=True)
class Sight:
    """The cards that have been shown, and counts of the others. It has no place for a hidden card.

    The waste is known throughout, since every card of a draw is fanned. So is the stock, once it
    has been through the waste.
    """

    rules: RuleSet
    face_up: tuple[Cards, ...]
    face_down: tuple[int, ...]
    foundations: tuple[int, ...]
    stock: Cards  # empty in the first pass
    unturned: int  # the stock's size in the first pass
    waste: Cards
    reserve: Cards
    pass_number: int
    # The moves since a card was shown or `disorder` fell, each with the sight before it.
    trail: Trail = field(default=(), compare=False, repr=False)

    @classmethod
    def of(cls, start: Position, moves: Iterable[Move] = ()) -> "Sight":
        """What is known after these moves from the start."""
        position, sight = start, cls._at(start)
        work = sight.unturned + disorder(position)
        trail: list[tuple[Sight, Move]] = []
        for move in moves:
            trail.append((sight, move))
            position = play(position, move)
            sight = cls._at(position)
            if (work_left := sight.unturned + disorder(position)) < work:
                work = work_left
                trail.clear()
        return replace(sight, trail=tuple(trail))

    @classmethod
    def _at(cls, position: Position) -> "Sight":
        rules, piles, face_down, foundations, stock, waste, reserve, pass_number = position
        face_up = tuple(pile[down:] for pile, down in zip(piles, face_down, strict=True))
        known, unturned = ((), len(stock)) if pass_number == 1 else (stock, 0)
        return cls(
            rules, face_up, face_down, foundations, known, unturned, waste, reserve, pass_number
        )

    @property
    def unseen(self) -> int:
        return sum(self.face_down) + self.unturned

    def imagine(self) -> Position:
        """A position that looks like this: the unseen cards fill their places in pack order."""
        shown = {*chain(*self.face_up), *self.stock, *self.waste, *self.reserve}
        unseen = (
            card for card in PACK if card.rank > self.foundations[card.suit] and card not in shown
        )
        piles = zip(self.face_down, self.face_up, strict=True)
        return Position(
            self.rules,
            tuple((*islice(unseen, down), *cards) for down, cards in piles),
            self.face_down,
            self.foundations,
            self.stock or tuple(unseen),
            self.waste,
            self.reserve,
            self.pass_number,
        )


def disorder(position: Position) -> int:
    """How many cards are face down, spare, or lying on a card that they do not build on.

    No move raises it.
    """
    rules, piles, face_down, _, stock, waste, reserve, _ = position
    misfits = sum(
        not builds_on(rules, upper, lower)
        for pile, down in zip(piles, face_down, strict=True)
        for lower, upper in pairwise(pile[down:])
    )
    return sum(face_down) + len(stock) + len(waste) + len(reserve) + misfits
