"""The JSON of Solvitaire and lonelybot, which can hold a game in progress."""

import json
from typing import Any

from paydirt.notation.deal import GivenDeal
from paydirt.notation.placement import Placement, places_of, to_deal
from paydirt.notation.text import UnreadableError, parse_words
from paydirt.rules import RANK_LETTERS, SUIT_LETTERS, Card, Position, RuleSet

PILES_KEY = "tableau piles"


def read_solvitaire(data: dict[str, Any], rules: RuleSet) -> GivenDeal:
    if not isinstance(data[PILES_KEY], list):
        raise UnreadableError.because(
            "json_not_piles", '"{key}" must be a list of piles.', key=PILES_KEY
        )
    piles = [_words(pile, PILES_KEY) for pile in data[PILES_KEY]]
    placement = Placement(
        spare=places_of(_under(data, "stock") + _under(data, "reserve"))[::-1],
        waste=places_of(_under(data, "waste")),
        home=parse_words(_under(data, "foundations") + _under(data, "foundation")),
    )
    # A file that is in lower case throughout marks nothing.
    has_marks = any(word[-1:].isupper() for pile in piles for word in pile)
    for pile in piles:
        placement.add_pile([f"<{w}" if has_marks and w[-1].islower() else w for w in pile])
    return to_deal(placement, rules)


def write_solvitaire(start: Position) -> str:
    piles = [
        [_word(card, face_down=depth < down) for depth, card in enumerate(pile)]
        for pile, down in zip(start.piles, start.face_down, strict=True)
    ]
    spare = [_word(card) for card in reversed(start.stock + start.reserve)]
    return json.dumps({PILES_KEY: piles, "stock" if start.rules.has_stock else "reserve": spare})


def _word(card: Card, *, face_down: bool = False) -> str:
    rank, suit = RANK_LETTERS[card.rank - 1], SUIT_LETTERS[card.suit]
    return rank.replace("T", "10") + (suit.lower() if face_down else suit)


def _under(data: dict[str, Any], key: str) -> list[str]:
    """The cards under an optional key, as one list or a list of lists."""
    value = data.get(key) or []
    is_nested = isinstance(value, list) and all(isinstance(part, list) for part in value)
    parts = value if is_nested else [value]
    return [word for part in parts for word in _words(part, key)]


def _words(value: object, key: str) -> list[str]:
    if isinstance(value, list) and all(isinstance(word, str) for word in value):
        return [word.strip() for word in value if word.strip()]
    if key == PILES_KEY:
        raise UnreadableError.because(
            "json_not_a_pile",
            'Each of the "{key}" must be a list of cards, such as ["7H", "10S"].',
            key=key,
        )
    raise UnreadableError.because(
        "json_not_cards", '"{key}" must be a list of cards, such as ["7H", "10S"].', key=key
    )
