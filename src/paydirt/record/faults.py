"""Why a field of a request or a file was refused, in a player's words and not the validator's."""

from collections.abc import Mapping
from typing import Any

_WHOLE, _NUMBER, _DATE = "a whole number", "a number", "a date, written like 2026-03-14"
_WANTED = {
    "bool": "true or false",
    "date": _DATE,
    "dict": "an object",
    "enum": "{expected}",
    "finite_number": _NUMBER,
    "float": _NUMBER,
    "greater_than_equal": "at least {ge:,.0f}",
    "int": _WHOLE,
    "less_than": "less than {lt:,.0f}",
    "less_than_equal": "at most {le:,.0f}",
    "list": "a list",
    "literal_error": "{expected}",
    "model": "an object",
    "string_too_long": "at most {max_length:,} characters",
    "string_type": "text",
    "too_long": "at most {max_length:,} entries",
}
_PLAIN = {"missing": "is missing", "extra_forbidden": "is not a field of this request"}


def what_is_wrong(fault: Mapping[str, Any]) -> str:
    """The rest of a sentence that begins with the field's name, for one of Pydantic's errors."""
    kind = fault["type"]
    if kind in _PLAIN:
        return _PLAIN[kind]
    wanted = _WANTED.get(kind) or _WANTED.get(kind.partition("_")[0])
    if wanted is None:
        return "is not right"
    return f"is not right: give {wanted.format_map(fault.get('ctx', {}))}"
