"""From cards as a file places them, fresh or in mid-game, to a position that the rules allow."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from paydirt.rules import (
    RULE_SETS,
    BadDealError,
    Cards,
    Position,
    RuleSet,
    Suit,
    builds_on,
    check_pack,
    lay_out,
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
    _check_pile_count(len(placement.piles), rules)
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
    cards = position.all_cards()
    check_pack(cards)
    fresh = lay_out(rules, cards)
    # Without marks, a card that happens to be dealt on its parent does not turn that parent up.
    if not any(placement.marked_down) and position._replace(face_down=fresh.face_down) == fresh:
        return fresh
    _check_reachable(position, fresh)
    return position


def _face_down(placement: Placement, rules: RuleSet) -> tuple[int, ...]:
    """Marks have slips, but a card outside its pile's exposed run can only be face down."""
    return tuple(
        max(min(marked, len(pile) - 1), _buried(pile, rules)) if rules.face_down else 0
        for pile, marked in zip(placement.piles, placement.marked_down, strict=True)
    )


def _buried(pile: Cards, rules: RuleSet) -> int:
    """How many cards lie under the exposed run."""
    count = max(len(pile) - 1, 0)
    while count and builds_on(rules, pile[count], pile[count - 1]):
        count -= 1
    return count


def _check_pile_count(count: int, rules: RuleSet) -> None:
    if count == len(rules.piles):
        return
    games = dict.fromkeys(other.game for other in RULE_SETS.values() if len(other.piles) == count)
    advice = f" If it is another game, choose {' or '.join(games)}." if games else ""
    raise BadDealError(f"{rules.title} has {len(rules.piles)} piles, and this has {count}.{advice}")


def _check_reachable(position: Position, fresh: Position) -> None:
    rules = position.rules
    for index, pile in enumerate(position.piles):
        buried = max(position.face_down[index], _buried(pile, rules))
        if buried >= rules.piles[index]:
            raise BadDealError(
                f"Pile {index + 1} has too many cards under its exposed run: {buried}, where "
                f"{rules.title} deals {rules.piles[index] - 1}."
            )
    if position.waste and not rules.has_stock:
        raise BadDealError(f"{rules.title} has no waste.")
    spare = len(position.stock + position.waste + position.reserve)
    if spare > (dealt := len(fresh.stock + fresh.reserve)):
        raise BadDealError(f"The {rules.spare} of {rules.title} has {dealt} cards, not {spare}.")
    if not 1 <= position.pass_number <= (rules.passes or position.pass_number):
        raise BadDealError(f"There is no pass {position.pass_number} in {rules.description}.")
