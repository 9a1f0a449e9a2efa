"""The rows of a file from the present one on, read only as far as someone looks."""

from collections import deque
from collections.abc import Iterator

from paydirt.notation.deal import Refusal
from paydirt.notation.rows import Row


class Window:
    def __init__(self, rows: Iterator[Row | Refusal]) -> None:
        self._rows = rows
        self._ahead: deque[Row | Refusal] = deque()

    def peek(self, at: int = 0) -> Row | Refusal | None:
        while len(self._ahead) <= at and (entry := next(self._rows, None)):
            self._ahead.append(entry)
        return self._ahead[at] if at < len(self._ahead) else None

    def row(self, at: int = 0) -> Row | None:
        """None at the end of the file, and at a line that could not be read."""
        entry = self.peek(at)
        return entry if isinstance(entry, Row) else None

    def split(self, at: int, end: int) -> None:
        """Make what follows the first `end` characters of a row's text a row of its own."""
        if (row := self.row(at)) and row.text[end:]:
            self._ahead[at] = Row(row.number, row.text[:end])
            self._ahead.insert(at + 1, Row(row.number, row.text[end:]))

    def rows(self, start: int, count: int) -> list[Row]:
        return list(filter(None, map(self.row, range(start, start + count))))

    def drop(self, count: int = 1) -> None:
        for _ in range(count):
            self._ahead.popleft()
