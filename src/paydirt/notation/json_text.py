"""JSON as people type and paste it: where an object ends, and what it holds."""

import json
import re
from collections.abc import Sequence
from typing import Any

from paydirt.notation.deal import GivenDeal
from paydirt.notation.lines import MAX_DEAL_CHARACTERS, TOO_LONG
from paydirt.notation.record import read_record
from paydirt.notation.rows import Row
from paydirt.notation.solvitaire import PILES_KEY, read_solvitaire
from paydirt.notation.text import UnreadableError, quoted
from paydirt.rules import RuleSet
from paydirt.words import Message, marked

MAX_NESTING = 8
MAX_DEAL_LINES = 50_000  # an indented export has three for each move

DEAL_KEY = re.compile(r"""["'](?:cards|tableau.piles)["']\s*+:""", re.IGNORECASE)
_TOKEN = re.compile(r""""games"\s*+:\s*+\[|"(?:[^"\\]++|\\.)*+"?|[\[\]{}]""")
_TRAILING_COMMA = re.compile(r",(?=\s*+[\]}])")

_TOO_DEEP = Message(
    "json_too_deep", "This JSON is nested more than {limit} deep, the limit.", limit=MAX_NESTING
)
_TOO_MANY_LINES = Message(
    "too_many_lines",
    "This is too long for a deal: the limit is {limit:,} lines.",
    limit=MAX_DEAL_LINES,
)
_CUT_SHORT = Message(
    "json_cut_short", "This JSON is cut short: a bracket or a quote is never closed."
)
_REFUSALS = {
    "json_broken": marked("This JSON is broken on line {line}, near {text}."),
    "json_lacks_comma": marked(
        "This JSON is broken on line {line}, near {text}: expecting ',' delimiter."
    ),
    "json_lacks_colon": marked(
        "This JSON is broken on line {line}, near {text}: expecting ':' delimiter."
    ),
    "json_lacks_value": marked("This JSON is broken on line {line}, near {text}: expecting value."),
    "json_lacks_name": marked(
        "This JSON is broken on line {line}, near {text}: "
        "expecting property name enclosed in double quotes."
    ),
}
# By Python's own words for the commonest slips.
_CODES = {
    "Expecting ',' delimiter": "json_lacks_comma",
    "Expecting ':' delimiter": "json_lacks_colon",
    "Expecting value": "json_lacks_value",
    "Expecting property name enclosed in double quotes": "json_lacks_name",
}


class Scanner:
    """Follows the brackets of one object, a row at a time."""

    def __init__(self, objects: int = 0) -> None:
        self._objects = objects  # open, as are the lists
        self._lists = 0
        self._size = self._rows = 0
        self.fault: Message | None = None
        self.is_closed = False
        self.is_export = False

    def scan(self, text: str) -> int | None:
        """Where in this row the object ends, or the games of an export begin."""
        for token in _TOKEN.finditer(text):
            mark = token[0][-1] if token[0].startswith('"games"') else token[0]
            self._objects += (mark == "{") - (mark == "}")
            self._lists += (mark == "[") - (mark == "]")
            if self._objects + max(self._lists, 0) > MAX_NESTING:
                self.fault = _TOO_DEEP
                return None
            self.is_closed = mark == "}" and self._objects <= 0
            self.is_export = mark == "[" != token[0] and self._objects == self._lists == 1
            if self.is_closed or self.is_export:
                return token.end()
        self._size += len(text)
        self._rows += 1
        if self._size > MAX_DEAL_CHARACTERS:
            self.fault = TOO_LONG
        elif self._rows >= MAX_DEAL_LINES:
            self.fault = _TOO_MANY_LINES
        return None


def read_json(rows: Sequence[Row], rules: RuleSet) -> GivenDeal:
    if not rows[0].text.lstrip("[, \t").startswith("{"):
        raise UnreadableError.because(
            "json_lacks_brace",
            "This JSON lacks its opening brace, before {text}.",
            text=quoted(rows[0].text),
        )
    scanner = Scanner()
    if all(scanner.scan(row.text) is None for row in rows if not scanner.fault):
        raise UnreadableError(scanner.fault or _CUT_SHORT)
    data = _load([Row(rows[0].number, rows[0].text.lstrip("[, \t")), *rows[1:]])
    if PILES_KEY in data:
        return read_solvitaire(data, rules)
    if "cards" in data:
        return read_record(data, rules)
    raise UnreadableError.because(
        "json_not_a_deal",
        'This JSON is not a deal: it has neither "cards" nor "{key}".',
        key=PILES_KEY,
    )


def _load(rows: Sequence[Row]) -> Any:
    """Typed JSON often has a comma too many, and Python prints it with single quotes."""
    text = _TRAILING_COMMA.sub("", "\n".join(row.text for row in rows))
    if '"' not in text:
        text = text.replace("'", '"')
    try:
        return json.loads(text, object_pairs_hook=_keys, strict=False)
    except json.JSONDecodeError as error:
        row = rows[error.lineno - 1]
        place = quoted(row.text[max(error.colno - 12, 0) :])
        code = _CODES.get(error.msg, "json_broken")
        raise UnreadableError.because(code, _REFUSALS[code], line=row.number, text=place) from None
    except UnreadableError:
        raise
    except ValueError:
        raise UnreadableError.because(
            "json_number_too_long", "This JSON has a number that is far too long."
        ) from None


def _keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data = {}
    for key, value in pairs:
        if (name := key.strip().lower().replace("_", " ").replace("-", " ")) in data:
            raise UnreadableError.because(
                "json_repeated_key", "This JSON has {text} twice.", text=quoted(key)
            )
        data[name] = value
    return data
