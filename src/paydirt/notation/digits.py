"""The 156 digits of Klondike-Solver and MinimalKlondike: three a card, dealt in rows."""

import re
from collections.abc import Sequence
from itertools import accumulate

from paydirt.notation.text import UnreadableError
from paydirt.rules import PACK, Card, Cards, Position, RuleSet, check_pack, lay_out

DIGITS_IN_A_DEAL = 3 * len(PACK)

_CODES = {card: f"{card.rank:02}{card.suit + 1}" for card in PACK}
_CARDS = {code: card for card, code in _CODES.items()}
_PUNCTUATION = re.compile(r"""[\s,;"'`]+""")


def digits_of(text: str) -> str:
    return _PUNCTUATION.sub("", text)


def is_digits(text: str) -> bool:
    """Whether a line is meant as digits. A long one is, even with a slip, or with options."""
    digits = digits_of(text.partition(" /")[0])
    others = len(re.sub("[0-9]+", "", digits))
    return others * 6 < len(digits)


def read_digits(digits: str, rules: RuleSet) -> Position:
    if len(digits) % 3:
        raise UnreadableError.because(
            "wrong_digit_count",
            "A deal in digits has {digits}, three for each card; this has {given}.",
            digits=DIGITS_IN_A_DEAL,
            given=len(digits),
        )
    codes = re.findall("...", digits)
    for number, code in enumerate(codes, 1):
        if code not in _CARDS:
            raise UnreadableError.because(
                "bad_digits",
                "Card {number} is {text}, not a rank from 01 to 13 and a suit from 1 to 4.",
                number=number,
                text=repr(code),
            )
    cards = [_CARDS[code] for code in codes]
    check_pack(cards)
    return lay_out(rules, dealt_in_rows(cards, rules))


def dealt_in_rows(cards: Sequence[Card], rules: RuleSet) -> Cards:
    """From the order of dealing, a card to each pile that needs one, to that of a deal list."""
    return tuple(card for _, card in sorted(zip(_dealing_order(rules), cards, strict=True)))


def write_digits(cards: Cards, rules: RuleSet) -> str:
    return "".join(_CODES[cards[place]] for place in _dealing_order(rules))


def _dealing_order(rules: RuleSet) -> list[int]:
    """The places in a deal list, in the order that dealing in rows fills them."""
    starts = list(accumulate(rules.piles, initial=0))
    rows = [
        starts[pile] + row
        for row in range(max(rules.piles))
        for pile, size in enumerate(rules.piles)
        if row < size
    ]
    return [*rows, *range(starts[-1], len(PACK))]
