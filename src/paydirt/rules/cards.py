"""The 52 cards."""

from collections.abc import Iterable
from enum import IntEnum
from typing import Any, NamedTuple

from paydirt.rules.errors import BadDealError
from paydirt.words import Message, marked, term

ACE = 1
KING = 13
RANK_LETTERS = "A23456789TJQK"
SUIT_LETTERS = "CDHS"
_SUITS = term("clubs"), term("diamonds"), term("hearts"), term("spades")
_NAMES = {
    ACE: marked("ace of {suit}"),
    11: marked("jack of {suit}"),
    12: marked("queen of {suit}"),
    KING: marked("king of {suit}"),
}
_RANKS = {
    ACE: marked("ace|a=an ace"),
    8: marked("8|a=an 8"),
    11: marked("jack|a=a jack"),
    12: marked("queen|a=a queen"),
}


class Suit(IntEnum):
    """A suit, and the index of its foundation."""

    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3


_IS_RED = (False, True, True, False)


class _RankAndSuit(NamedTuple):
    rank: int
    suit: Suit


class Card(_RankAndSuit):
    """A card, ranked from 1 (ace) to 13 (king). `str(card)` is its text, such as `7H`."""

    __slots__ = ()

    def __new__(cls, rank: int, suit: Suit) -> "Card":
        try:
            return _CARDS[rank, suit]
        except (KeyError, TypeError):
            raise BadDealError(
                f"No card has rank {rank!r} and suit {suit!r}. "
                "Ranks run from 1 to 13, and suits from 0 to 3."
            ) from None

    @classmethod
    def _make(cls, iterable: Iterable[Any]) -> "Card":  # type: ignore[override]
        return cls(*iterable)  # or `_replace` would skip the check

    @property
    def is_red(self) -> bool:
        return _IS_RED[self.suit]

    @property
    def name(self) -> str:
        """The card as a player says it, such as `7 of hearts`."""
        return str(self.words)

    @property
    def words(self) -> Message:
        text = _NAMES.get(self.rank, marked("{rank} of {suit}"))
        return term(text, rank=self.rank, suit=_SUITS[self.suit])

    def __repr__(self) -> str:
        return RANK_LETTERS[self.rank - 1] + SUIT_LETTERS[self.suit]


def rank_words(rank: int) -> Message:
    """Of a rank that can be built on a card, so not of a king."""
    return term(_RANKS.get(rank, marked("{rank}|a=a {rank}")), rank=rank)


_CARDS = {
    (rank, suit): tuple.__new__(Card, (rank, suit))
    for suit in Suit
    for rank in range(ACE, KING + 1)
}
PACK = tuple(_CARDS.values())
"""Every card, in the order that the shuffle starts from: AC to KC, then D, H and S."""
