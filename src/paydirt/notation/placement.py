"""From cards as a file places them, fresh or in mid-game, to a position that the rules allow."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from paydirt.rules import (
    Cards,
    Position,
    RuleSet,
    Suit,
    checked_position,
    lay_out,
    under_the_run,
)


@dataclass
class Placement:
    piles: list[Cards] = field(default_factory=list)
    marked_down: list[int] = field(default_factory=list)  # up to each pile's last marked card
    spare: Cards = ()  # the stock or reserve, the next card first
    waste: Cards = ()  # the top card last
    home: Cards = ()  # the foundations' cards, or only their top ones
    pass_number: int = 1

    def add_pile(self, cards: Cards, marks: Sequence[bool]) -> None:
        self.piles.append(cards)
        self.marked_down.append(max((at for at, down in enumerate(marks, 1) if down), default=0))


def to_position(placement: Placement, rules: RuleSet) -> Position:
    position = Position(
        rules,
        tuple(placement.piles),
        _face_down(placement, rules),
        tuple(max((c.rank for c in placement.home if c.suit == suit), default=0) for suit in Suit),
        stock=placement.spare if rules.has_stock else (),
        waste=placement.waste,
        reserve=() if rules.has_stock else placement.spare,
        pass_number=placement.pass_number,
    )
    position = checked_position(position)
    fresh = lay_out(rules, position.all_cards())
    # Without marks, a card that happens to be dealt on its parent does not turn that parent up.
    if not any(placement.marked_down) and position._replace(face_down=fresh.face_down) == fresh:
        return fresh
    return position


def _face_down(placement: Placement, rules: RuleSet) -> tuple[int, ...]:
    """Marks have slips, but a card outside its pile's exposed run can only be face down."""
    return tuple(
        max(min(marked, len(pile) - 1), under_the_run(pile, rules)) if rules.face_down else 0
        for pile, marked in zip(placement.piles, placement.marked_down, strict=True)
    )
