"""Deal files of any format, recognised by their content."""

from collections.abc import Iterator
from itertools import islice

from paydirt.notation.deal import GivenDeal, Refusal
from paydirt.notation.lines import Source, read_lines
from paydirt.notation.rows import read_rows
from paydirt.notation.splitting import Splitter
from paydirt.notation.text import ASK_FOR_ADVICE, UnreadableError
from paydirt.rules import RuleSet


def read_deals(
    source: Source, rules: RuleSet, *, partly_known: bool = False
) -> Iterator[GivenDeal | Refusal]:
    """Each deal of a text, of bytes or of a binary stream, or the reason for refusing it.

    A deal is laid out for `rules` unless it names its own, as a game record does. One with unknown
    cards is refused unless `partly_known`. Bad input never raises an error here, and a stream is
    read only as far as the deals that are asked for.
    """
    for entry in Splitter(read_rows(read_lines(source)), rules):
        if isinstance(entry, GivenDeal) and entry.unknown and not partly_known:
            entry = Refusal(entry.line, ASK_FOR_ADVICE)
        yield entry


def read_deal(source: Source, rules: RuleSet, *, partly_known: bool = False) -> GivenDeal:
    """The one deal of a text. Anything else raises `UnreadableError`, with the reason."""
    deals = []
    for entry in islice(read_deals(source, rules, partly_known=partly_known), 2):
        if isinstance(entry, Refusal):
            raise UnreadableError(entry.reason if entry.line == 1 else entry.words)
        deals.append(entry)
    if not deals:
        raise UnreadableError.because("no_deal", "There is no deal here.")
    if deals[1:]:
        raise UnreadableError.because("several_deals", "Give one deal, not several.")
    return deals[0]
