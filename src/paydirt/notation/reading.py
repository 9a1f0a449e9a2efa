"""Deal files of any format, recognised by their content."""

import json
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from paydirt.notation.blocks import Block, CardsBlock, DigitsBlock, JsonBlock, split_blocks
from paydirt.notation.board import read_board
from paydirt.notation.deal import GivenDeal, Refusal
from paydirt.notation.digits import read_digits
from paydirt.notation.lines import Line, Source, read_lines
from paydirt.notation.record import read_record
from paydirt.notation.solvitaire import PILES_KEY, read_solvitaire
from paydirt.notation.text import UnreadableError, parse_words, quoted
from paydirt.rules import PaydirtError, RuleSet, lay_out

MAX_REFUSALS_IN_A_ROW = 1000

_TRAILING_COMMA = re.compile(r",(?=\s*+[\]}])")


def read_deals(source: Source, rules: RuleSet) -> Iterator[GivenDeal | Refusal]:
    """Each deal of a text, of bytes or of a binary stream, or the reason for refusing it.

    A deal is laid out for `rules` unless it names its own, as a game record does. Bad input never
    raises an error here, and a stream is read only as far as the deals that are asked for.
    """
    refused = 0
    for block in split_blocks(read_lines(source)):
        entry = block if isinstance(block, Refusal) else _read_block(block, rules)
        refused = refused + 1 if isinstance(entry, Refusal) else 0
        if refused > MAX_REFUSALS_IN_A_ROW:
            yield Refusal(entry.line, "Too many faults in a row; the rest was not read.")
            return
        yield entry


def read_deal(source: Source, rules: RuleSet) -> GivenDeal:
    """The one deal of a text. Anything else raises `UnreadableError`, with the reason."""
    deals = []
    for entry in islice(read_deals(source, rules), 2):
        if isinstance(entry, Refusal):
            raise UnreadableError(entry.reason if entry.line == 1 else str(entry))
        deals.append(entry)
    if len(deals) != 1:
        raise UnreadableError("Give one deal, not several." if deals else "There is no deal here.")
    return deals[0]


def _read_block(block: Block, rules: RuleSet) -> GivenDeal | Refusal:
    first_line = block.lines[0].number
    try:
        return _parse(block, rules)._replace(line=first_line)
    except PaydirtError as error:
        return Refusal(first_line, str(error))


def _parse(block: Block, rules: RuleSet) -> GivenDeal:
    match block:
        case JsonBlock():
            return _parse_json(block, rules)
        case DigitsBlock():
            return GivenDeal(read_digits(block.digits, rules))
        case CardsBlock(is_board=True):
            return GivenDeal(read_board(block.parts, rules))
        case CardsBlock() if block.parts[0].has_cards:
            return GivenDeal(lay_out(rules, parse_words(block.words)))
    text = quoted(block.lines[0].text)
    raise UnreadableError(f"{text} is not a deal. If it is a comment, start it with #.")


def _parse_json(block: JsonBlock, rules: RuleSet) -> GivenDeal:
    if block.fault:
        raise UnreadableError(block.fault)
    if not block.is_complete:
        raise UnreadableError("This JSON is cut short: a bracket or a quote is never closed.")
    data = _load(block.lines)
    if PILES_KEY in data:
        return GivenDeal(read_solvitaire(data, rules))
    if "cards" in data:
        return read_record(data, rules)
    raise UnreadableError(f'This JSON is not a deal: it has neither "cards" nor "{PILES_KEY}".')


def _load(lines: list[Line]) -> Any:
    """Typed JSON often has a comma too many, and Python prints it with single quotes."""
    text = _TRAILING_COMMA.sub("", "\n".join(line.text for line in lines))
    if '"' not in text:
        text = text.replace("'", '"')
    try:
        return json.loads(text, object_pairs_hook=_keys, strict=False)
    except json.JSONDecodeError as error:
        line = lines[error.lineno - 1]
        place = quoted(line.text[max(error.colno - 12, 0) :])
        raise UnreadableError(
            f"This JSON is broken on line {line.number}, near {place}: {error.msg.lower()}."
        ) from None
    except UnreadableError:
        raise
    except ValueError:
        raise UnreadableError("This JSON has a number that is far too long.") from None


def _keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data = {}
    for key, value in pairs:
        if (name := key.strip().lower().replace("_", " ")) in data:
            raise UnreadableError(f"This JSON has {quoted(key)} twice.")
        data[name] = value
    return data
