"""From cards as a file places them, fresh or in mid-game, to a position that the rules allow."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import chain

from paydirt.notation.deal import GivenDeal
from paydirt.notation.text import format_cards, parse_places
from paydirt.rules import (
    PACK,
    BadDealError,
    Cards,
    Position,
    RuleSet,
    Sight,
    Suit,
    check_pack,
    checked_position,
    lay_out,
    under_the_run,
)
from paydirt.rules.checking import Places
from paydirt.rules.position import cards_at_home
from paydirt.words import Message


@dataclass
class Placement:
    piles: list[Places] = field(default_factory=list)
    marked_down: list[int] = field(default_factory=list)  # up to each pile's last marked card
    spare: Places = ()  # the stock or reserve, the next card first
    waste: Places = ()  # the top card last
    home: Cards = ()  # the foundations' cards, or only their top ones
    pass_number: int = 1

    def add_pile(self, words: Sequence[str]) -> None:
        """The deepest card first. `<7H` is face down, and so is any card under a `+7H`."""
        cards = places_of(words)
        pairs = enumerate(zip(words, cards, strict=True), 1)
        marked = max((at for at, (word, card) in pairs if word[0] == "<" or not card), default=0)
        first_up = next((at for at, word in enumerate(words) if word[0] == "+"), 0)
        self.piles.append(cards)
        self.marked_down.append(max(marked, first_up))


def places_of(words: Iterable[str]) -> Places:
    return parse_places([word.lstrip("<+") for word in words])


def to_deal(placement: Placement, rules: RuleSet) -> GivenDeal:
    foundations = tuple(
        max((card.rank for card in placement.home if card.suit == suit), default=0) for suit in Suit
    )
    parts = [*placement.piles, placement.spare, placement.waste]
    unknown = unknown_cards([*chain(*parts), *cards_at_home(foundations)])
    stand_ins = iter(unknown)
    *piles, spare, waste = (tuple(card or next(stand_ins) for card in part) for part in parts)
    position = Position(
        rules,
        tuple(piles),
        _face_down(piles, placement.marked_down, rules),
        foundations,
        stock=spare if rules.has_stock else (),
        waste=waste,
        reserve=() if rules.has_stock else spare,
        pass_number=placement.pass_number,
    )
    if unknown:
        check_face_up(Sight.hiding(position, unknown))
    position = checked_position(position)
    fresh = lay_out(rules, position.all_cards())
    # Without marks, a card that happens to be dealt on its parent does not turn that parent up.
    if not any(placement.marked_down) and position._replace(face_down=fresh.face_down) == fresh:
        position = fresh
    return GivenDeal(position, unknown=frozenset(unknown))


def unknown_cards(places: Places) -> Cards:
    """The cards that the unknown places hold between them. Refuses what cannot be a pack."""
    if None in places and len(places) != len(PACK):
        raise BadDealError.because(
            "wrong_place_count",
            "This is not a full pack; it has places for {given} of 52 cards. "
            "Write ?? once for each unknown card, in the stock too.",
            given=len(places),
        )
    check_pack(places)
    return tuple(card for card in PACK if card not in places) if None in places else ()


def check_face_up(sight: Sight) -> None:
    """Refuse a sight that leaves out a card which the player can see."""
    rules, unknown = sight.rules, sight.unseen_cards
    if unknown and (not rules.face_down or None in sight.reserve):
        raise BadDealError(_name_them_all(rules, unknown))
    for number, (pile, down) in enumerate(zip(sight.piles, sight.face_down, strict=True), 1):
        if None in pile[down:][-1:]:
            raise BadDealError.because(
                "unnamed_top_card",
                "The top card of pile {pile} is face up, so name it. Only then can Paydirt advise.",
                pile=number,
            )
        if None in pile[down:]:
            raise BadDealError.because(
                "unnamed_in_run",
                "A card in the run of pile {pile} is face up, so name it. "
                "Only then can Paydirt advise.",
                pile=number,
            )
    if None in sight.waste[-1:]:
        raise BadDealError.because(
            "unnamed_waste_card",
            "The top card of the waste is face up, so name it. Only then can Paydirt advise.",
        )


def _name_them_all(rules: RuleSet, unknown: Cards) -> Message:
    reason = (
        Message("bouquet_is_open", "Every card of the bouquet is face up, so name them all.")
        if rules.face_down
        else Message(
            "game_is_open",
            "Every card of {game} is face up, so name them all.",
            game=rules.title_words,
        )
    )
    if len(unknown) > 8:
        return reason
    return Message(
        "unnamed_cards", "{reason} Not named: {cards}.", reason=reason, cards=format_cards(unknown)
    )


def _face_down(piles: list[Cards], marked_down: list[int], rules: RuleSet) -> tuple[int, ...]:
    """Marks have slips, but a card outside its pile's exposed run can only be face down."""
    return tuple(
        max(min(marked, len(pile) - 1), under_the_run(pile, rules)) if rules.face_down else 0
        for pile, marked in zip(piles, marked_down, strict=True)
    )
