"""Cards and moves as text."""

import re
from collections.abc import Iterable, Sequence

from paydirt.rules import (
    FOUNDATION,
    PACK,
    RANK_LETTERS,
    Card,
    CardMove,
    Cards,
    Move,
    PaydirtError,
    StockMove,
)
from paydirt.words import Message


class UnreadableError(PaydirtError):
    """Text that is not a card, a move or a deal."""


UNKNOWN = "??"
ASK_FOR_ADVICE = Message(
    "unknown_cards",
    "Some cards are unknown, and a verdict needs them all. "
    "For what to do in such a position, use `paydirt advise`, or the site's /solve page.",
)

_UNKNOWN_WORDS = (UNKNOWN, "?", "##")
_CARDS = {str(card): card for card in PACK}
_MOVES: dict[str, Move] = {
    str(move): move
    for move in (
        *StockMove,
        *(CardMove(card, pile) for card in PACK for pile in (FOUNDATION, *range(9))),
    )
}
_NUMERIC_RANK = re.compile(r"1[0-3]|0?[1-9]")
# The variation selectors come along when a suit is typed or pasted as an emoji.
_SUIT_SYMBOLS = str.maketrans("♣♦♥♠♧♢♡♤", "CDHSCDHS", "\ufe0e\ufe0f")


def parse_card(text: str) -> Card:
    """Read `7H`, `10h`, `13S` or `T♥`."""
    return _CARDS.get(text) or parse_words([text])[0]


def parse_cards(text: str) -> Cards:
    """Read cards separated by spaces, commas or semicolons."""
    return parse_words(re.findall(r"[^\s,;]+", text))


def parse_words(words: Sequence[str]) -> Cards:
    """Read a card from each word."""
    cards = parse_places(words)
    if None in cards:
        raise UnreadableError(ASK_FOR_ADVICE)
    return tuple(filter(None, cards))


def parse_places(words: Sequence[str]) -> list[Card | None]:
    """A card from each word, or None for `??`. An error names the first few that are neither."""
    cards = list(map(card_of, words))
    pairs = zip(words, cards, strict=True)
    if faults := [word for word, card in pairs if card is None and not is_unknown(word)]:
        raise _not_cards(faults)
    return cards


def card_of(word: str) -> Card | None:
    return _CARDS.get(word) or _CARDS.get(_tidy(word))


def is_unknown(word: str) -> bool:
    return word in _UNKNOWN_WORDS


def format_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def parse_move(text: str) -> Move:
    """Read `7H-2`, `AH-F`, `draw` or `redeal`."""
    move = _MOVES.get(text) or _MOVES.get(_tidy(text)) or _MOVES.get(text.strip().lower())
    if move is None:
        raise UnreadableError.because(
            "not_a_move",
            "{text} is not a move. Write 7H-2, AH-F, draw or redeal.",
            text=quoted(text),
        )
    return move


def quoted(text: str, limit: int = 24) -> str:
    """Someone's text, made short and printable enough for an error message."""
    return repr(text if len(text) <= limit else text[:limit] + "…")


def _not_cards(words: Sequence[str]) -> UnreadableError:
    named = list(map(quoted, words[:5]))
    if words[5:]:
        return UnreadableError.because(
            "many_not_cards",
            "{texts} and more are not cards. Write a rank from A23456789TJQK and a suit from CDHS.",
            texts=named,
        )
    return UnreadableError.because(
        "not_a_card",
        "{texts} is not a card. Write a rank from A23456789TJQK and a suit from CDHS.",
        "{texts} are not cards. Write a rank from A23456789TJQK and a suit from CDHS.",
        texts=named,
        count=len(named),
    )


def _tidy(text: str) -> str:
    tidy = text.strip().translate(_SUIT_SYMBOLS).upper()
    rank = _NUMERIC_RANK.match(tidy)
    return RANK_LETTERS[int(rank[0]) - 1] + tidy[rank.end() :] if rank else tidy
