"""Deal numbers. A number gives the same cards in every release, so nothing here may change."""

import hashlib
import itertools
import math
import secrets
from numbers import Integral

from paydirt.rules.cards import PACK
from paydirt.rules.errors import BadDealError
from paydirt.rules.position import Cards
from paydirt.words import Message

MAX_DEAL_NUMBER = 2**63 - 1
BAD_DEAL_NUMBER = Message(
    "bad_deal_number",
    "A deal number is a whole number from 1 to {last}.",
    last=str(MAX_DEAL_NUMBER),
)

_ORDERS = math.factorial(len(PACK))
# Digests from here up would favour some orders of the pack.
_FAIR_LIMIT = 2**256 - 2**256 % _ORDERS


def shuffle(number: int) -> Cards:
    """The pack for a deal number, in the order that `lay_out` deals it."""
    is_whole = isinstance(number, Integral) and not isinstance(number, bool)
    if not (is_whole and 1 <= number <= MAX_DEAL_NUMBER):
        raise BadDealError(BAD_DEAL_NUMBER)
    order = _fair_digest(number)
    left = list(PACK)
    cards = []
    while left:
        order, index = divmod(order, len(left))
        cards.append(left.pop(index))
    return tuple(cards)


def random_deal_number() -> int:
    return secrets.randbelow(MAX_DEAL_NUMBER) + 1


def _fair_digest(number: int) -> int:
    digests = (
        int.from_bytes(hashlib.sha256(b"paydirt:%d:%d" % (number, attempt)).digest())
        for attempt in itertools.count()
    )
    return next(digest for digest in digests if digest < _FAIR_LIMIT)
