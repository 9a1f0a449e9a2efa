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

MAX_NESTING = 8
MAX_DEAL_LINES = 50_000  # an indented export has three for each move

DEAL_KEY = re.compile(r"""["'](?:cards|tableau.piles)["']\s*+:""", re.IGNORECASE)
_TOKEN = re.compile(r""""games"\s*+:\s*+\[|"(?:[^"\\]++|\\.)*+"?|[\[\]{}]""")
_TRAILING_COMMA = re.compile(r",(?=\s*+[\]}])")


class Scanner:
    """Follows the brackets of one object, a row at a time."""

    def __init__(self, objects: int = 0) -> None:
        self._objects = objects  # open, as are the lists
        self._lists = 0
        self._size = self._rows = 0
        self.fault: str | None = None
        self.is_closed = False
        self.is_export = False

    def scan(self, text: str) -> int | None:
        """Where in this row the object ends, or the games of an export begin."""
        for token in _TOKEN.finditer(text):
            mark = token[0][-1] if token[0].startswith('"games"') else token[0]
            self._objects += (mark == "{") - (mark == "}")
            self._lists += (mark == "[") - (mark == "]")
            if self._objects + max(self._lists, 0) > MAX_NESTING:
                self.fault = f"This JSON is nested more than {MAX_NESTING} deep, the limit."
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
            self.fault = f"This is too long for a deal: the limit is {MAX_DEAL_LINES:,} lines."
        return None


def read_json(rows: Sequence[Row], rules: RuleSet) -> GivenDeal:
    if not rows[0].text.lstrip("[, \t").startswith("{"):
        raise UnreadableError(f"This JSON lacks its opening brace, before {quoted(rows[0].text)}.")
    scanner = Scanner()
    if all(scanner.scan(row.text) is None for row in rows if not scanner.fault):
        raise UnreadableError(
            scanner.fault or "This JSON is cut short: a bracket or a quote is never closed."
        )
    data = _load([Row(rows[0].number, rows[0].text.lstrip("[, \t")), *rows[1:]])
    if PILES_KEY in data:
        return read_solvitaire(data, rules)
    if "cards" in data:
        return read_record(data, rules)
    raise UnreadableError(f'This JSON is not a deal: it has neither "cards" nor "{PILES_KEY}".')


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
        raise UnreadableError(
            f"This JSON is broken on line {row.number}, near {place}: {error.msg.lower()}."
        ) from None
    except UnreadableError:
        raise
    except ValueError:
        raise UnreadableError("This JSON has a number that is far too long.") from None


def _keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data = {}
    for key, value in pairs:
        if (name := key.strip().lower().replace("_", " ").replace("-", " ")) in data:
            raise UnreadableError(f"This JSON has {quoted(key)} twice.")
        data[name] = value
    return data
