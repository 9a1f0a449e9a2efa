"""Reading the rows of one deal, whatever its format."""

from collections.abc import Sequence
from functools import reduce
from itertools import pairwise, takewhile

from paydirt.notation.board import named_rules, read_board
from paydirt.notation.commands import deal_called_for, joined, read_command
from paydirt.notation.deal import GivenDeal, Refusal
from paydirt.notation.digits import digits_of, read_digits
from paydirt.notation.json_text import read_json
from paydirt.notation.rows import Kind, Row
from paydirt.notation.text import UnreadableError, quoted
from paydirt.rules import PaydirtError, RuleSet


def read_block(rows: Sequence[Row], rules: RuleSet) -> GivenDeal | Refusal:
    try:
        return _parse(rows, rules)._replace(line=rows[0].number)
    except PaydirtError as error:
        return Refusal(rows[0].number, error.message)


def _parse(rows: Sequence[Row], rules: RuleSet) -> GivenDeal:
    first, *rest = rows
    if any(row.kind is Kind.JSON for row in rows):
        return read_json(rows, rules)
    if first.kind is Kind.PROSE:
        raise _why_no_deal(first)
    if first.label == "game" and rest and rest[0].kind in (Kind.DIGITS, Kind.COMMAND):
        return _parse(rest, named_rules(first))
    if first.kind is Kind.COMMAND:
        wrapped = [row.text for row in takewhile(lambda row: row.kind is Kind.DIGITS, rest)]
        text, printout = reduce(joined, wrapped, first.text), rest[len(wrapped) :]
        return _printed(text, printout, rules) if printout else GivenDeal(read_command(text, rules))
    for above, row in pairwise(rows):
        # Digits that are wrapped very short can repeat by chance.
        if row.repeats(above) and not (row.kind is Kind.DIGITS and row.size < 2):
            raise UnreadableError.because(
                "repeated_line", "Line {line} repeats the line above it.", line=row.number
            )
    if first.kind is Kind.DIGITS:
        return GivenDeal(read_digits("".join(digits_of(row.text) for row in rows), rules))
    if stray := next((row for row in rows if row.kind is not Kind.BOARD), None):
        raise UnreadableError.because(
            "stray_line",
            "Line {line}, {text}, is out of place.",
            line=stray.number,
            text=quoted(stray.text),
        )
    return read_board(rows, rules)


def _printed(command: str, printout: Sequence[Row], rules: RuleSet) -> GivenDeal:
    """A command gives the rules, and what it printed the position."""
    start = deal_called_for(command, rules)
    deal = _parse(printout, start.rules)
    piles = zip(deal.start.piles, deal.start.face_down, start.piles, strict=True)
    if any(pile[:down] != dealt[:down] for pile, down, dealt in piles):
        raise UnreadableError.because(
            "board_of_another_deal", "The board is not of the deal on the line above it."
        )
    return deal


def _why_no_deal(row: Row) -> UnreadableError:
    if row.speaks_of_rules:
        return UnreadableError.because(
            "rules_not_a_deal",
            "{text} is not a deal. "
            "If it gives the rules, write them like 'Game: Klondike, draw 3, one pass'. "
            "If not, take it out.",
            text=quoted(row.text),
        )
    return UnreadableError.because(
        "not_a_deal",
        "{text} is not a deal. If it is a title or a remark, start it with #.",
        text=quoted(row.text),
    )
