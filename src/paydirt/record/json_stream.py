"""Reading a JSON object of any length in little memory, one small value at a time.

The streaming libraries build a value of any size or depth, which a stranger's file must not decide.
"""

import json
import re
from collections.abc import Iterator
from typing import IO, Any

_BLANK = re.compile(r"\s*")
_decode = json.JSONDecoder().raw_decode


class JsonStream:
    """Raises `ValueError` at anything but JSON whose values each fit in `longest` characters."""

    def __init__(self, text: IO[str], longest: int) -> None:
        self._text, self._longest = text, longest
        self._ahead, self._at = "", 0

    def keys(self) -> Iterator[str]:
        """The keys of an object. The caller must read each one's value."""
        for _ in self._members("{", "}"):
            key = self.value()
            self._expect(":")
            yield key

    def items(self) -> Iterator[Any]:
        for _ in self._members("[", "]"):
            yield self.value()

    def value(self) -> Any:
        self._skip_blanks()
        value, self._at = _decode(self._ahead, self._at)
        return value

    def is_at(self, mark: str) -> bool:
        self._skip_blanks()
        return self._ahead.startswith(mark, self._at)

    def expect_the_end(self) -> None:
        self._skip_blanks()
        if self._at < len(self._ahead):
            raise ValueError("There is more after the end.")

    def _members(self, opening: str, closing: str) -> Iterator[None]:
        self._expect(opening)
        if not self.is_at(closing):
            yield
            while not self.is_at(closing):
                self._expect(",")
                yield
        self._expect(closing)

    def _expect(self, mark: str) -> None:
        if not self.is_at(mark):
            raise ValueError(f"Expected {mark}")
        self._at += 1

    def _skip_blanks(self) -> None:
        """Afterwards the longest value lies wholly in memory."""
        while True:
            if blank := _BLANK.match(self._ahead, self._at):
                self._at = blank.end()
            is_enough = len(self._ahead) - self._at >= self._longest
            if is_enough or not (more := self._text.read(self._longest)):
                return
            self._ahead, self._at = self._ahead[self._at :] + more, 0
