"""Whether cards lie as a deal could have left them. Compiled code checks nothing for itself."""

from collections.abc import Sequence
from itertools import chain
from numbers import Integral
from typing import Any, Protocol

from paydirt.rules.cards import KING, PACK, Card, Suit
from paydirt.rules.engine import builds_on
from paydirt.rules.errors import BadDealError
from paydirt.rules.position import Position, cards_at_home, check_pack
from paydirt.rules.rule_sets import RULE_SETS, RuleSet

Places = Sequence[Card | None]  # None is a card that is unknown


class Spread(Protocol):
    """What a position and a sight have in common."""

    @property
    def rules(self) -> RuleSet: ...
    @property
    def piles(self) -> Sequence[Places]: ...
    @property
    def face_down(self) -> Sequence[int]: ...
    @property
    def foundations(self) -> Sequence[int]: ...
    @property
    def stock(self) -> Places: ...
    @property
    def waste(self) -> Places: ...
    @property
    def reserve(self) -> Places: ...
    @property
    def pass_number(self) -> int: ...


def checked_position(position: Position) -> Position:
    """The position, with any list in it made a tuple. Raises `BadDealError` if it is impossible."""
    if not isinstance(position, Position):
        raise TypeError(f"Give a position or a game, not {type(position).__name__}.")
    check_spread(position, Card)
    rules, piles, face_down, foundations, stock, waste, reserve, pass_number = position
    return Position(
        rules,
        tuple(map(tuple, piles)),
        tuple(map(int, face_down)),
        tuple(map(int, foundations)),
        tuple(stock),
        tuple(waste),
        tuple(reserve),
        int(pass_number),
    )


def check_spread(spread: Spread, kinds: Any) -> None:
    """Raise `BadDealError` at the first fault. `kinds` are the types that a place may hold."""
    _check_types(spread, kinds)
    _check_pile_count(len(spread.piles), spread.rules)
    _check_foundations(spread.foundations)
    spares = [*spread.stock, *spread.waste, *spread.reserve]
    check_pack([*chain(*spread.piles), *spares, *cards_at_home(spread.foundations)])
    _check_piles(spread)
    _check_spares(spread, len(spares))


def under_the_run(pile: Places, rules: RuleSet) -> int:
    """How many cards lie under a pile's exposed run. An unknown card is taken to fit."""
    for depth in range(len(pile) - 1, 0, -1):
        card, parent = pile[depth], pile[depth - 1]
        if card and parent and not builds_on(rules, card, parent):
            return depth
    return 0


def _check_types(spread: Spread, kinds: Any) -> None:
    if not isinstance(spread.rules, RuleSet):
        raise BadDealError("Take a position's rules from a game that was dealt.")
    _check_sequence("The piles", spread.piles, tuple | list, "piles")
    for number, pile in enumerate(spread.piles, 1):
        _check_sequence(f"Pile {number}", pile, kinds, "cards")
    for name in ("stock", "waste", "reserve"):
        _check_sequence(f"The {name}", getattr(spread, name), kinds, "cards")
    _check_sequence("The face-down counts", spread.face_down, int | Integral, "whole numbers")
    _check_sequence("The foundations", spread.foundations, int | Integral, "whole numbers")


def _check_sequence(name: str, items: object, kinds: Any, plural: str) -> None:
    if not (isinstance(items, tuple | list) and all(isinstance(item, kinds) for item in items)):
        raise BadDealError(f"{name} must be a tuple of {plural}.")


def _check_pile_count(count: int, rules: RuleSet) -> None:
    if count == len(rules.piles):
        return
    games = dict.fromkeys(other.game for other in RULE_SETS.values() if len(other.piles) == count)
    advice = f" If it is another game, choose {' or '.join(games)}." if games else ""
    raise BadDealError(f"{rules.title} has {len(rules.piles)} piles, and this has {count}.{advice}")


def _check_foundations(foundations: Sequence[int]) -> None:
    if len(foundations) != len(Suit):
        raise BadDealError(f"There are {len(Suit)} foundations, not {len(foundations)}.")
    for top in foundations:
        if not 0 <= top <= KING:
            raise BadDealError(f"A foundation holds from 0 to {KING} cards, not {top}.")


def _check_piles(spread: Spread) -> None:
    rules = spread.rules
    if len(spread.face_down) != len(spread.piles):
        raise BadDealError(
            f"There are {len(spread.piles)} piles, but {len(spread.face_down)} face-down counts."
        )
    piles = zip(spread.piles, spread.face_down, rules.piles, strict=True)
    for number, (pile, down, dealt) in enumerate(piles, 1):
        if down and not rules.face_down:
            raise BadDealError(f"{rules.title} has no face-down cards.")
        if not 0 <= down < max(len(pile), 1):
            raise BadDealError(f"Pile {number} cannot have {down} face down, out of {len(pile)}.")
        if (buried := max(down, under_the_run(pile, rules))) >= max(dealt, 1):
            raise BadDealError(
                f"Pile {number} has too many cards under its exposed run: {buried}, where "
                f"{rules.title} deals {dealt - 1}."
            )


def _check_spares(spread: Spread, count: int) -> None:
    rules, number = spread.rules, spread.pass_number
    for name in ("reserve",) if rules.has_stock else ("waste", "stock"):
        if getattr(spread, name):
            raise BadDealError(f"{rules.title} has no {name}.")
    if count > (dealt := len(PACK) - sum(rules.piles)):
        raise BadDealError(f"The {rules.spare} of {rules.title} has {dealt} cards, not {count}.")
    if not (isinstance(number, Integral) and 1 <= number <= (rules.passes or number)):
        raise BadDealError(f"There is no pass {number!r} in {rules.description}.")
