"""A Klondike deal that is won by sending each card home in turn, so no solver is needed."""

from paydirt.notation import format_cards
from paydirt.rules import PACK

_BY_RANK = sorted(PACK)
_STOCK, _TABLEAU = _BY_RANK[:24], _BY_RANK[24:]

CARDS = (*reversed(_TABLEAU), *_STOCK)
CARDS_TEXT = format_cards(CARDS)
WIN = (
    *(move for card in _STOCK for move in ("draw", f"{card}-F")),
    *(f"{card}-F" for card in _TABLEAU),
)
