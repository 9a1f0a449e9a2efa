"""Cards typed as they lie on a table, or in a spreadsheet: a column for each pile."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from paydirt.notation.rows import WORD, Row, is_gap, unmarked
from paydirt.notation.text import UnreadableError, quoted

Words = list[str]

_DELIMITER = re.compile(r"[\t,;|]")
_NAME = re.compile(r"(?:(?:pile|column|col|tableau) ?)?\w+", re.IGNORECASE)


class Cell(NamedTuple):
    word: str
    # Where it stands: as the number of its field, or from its first character to its last.
    left: int
    right: int


def triangle(piles: Sequence[int]) -> list[int]:
    """How many cards each row of a new deal has."""
    return [sum(size > row for size in piles) for row in range(max(piles))]


def flush_right(rows: Sequence[Row]) -> list[Words]:
    """The columns of a new deal, in which each row starts further along."""
    count = len(rows[0].words)
    return [
        [row.words[at - count] for row in rows if len(row.words) >= count - at]
        for at in range(count)
    ]


def steps_inwards(rows: Sequence[Row]) -> bool:
    """Whether each row starts further to the right than the one above."""
    starts = _starts(rows)
    return len(rows) > 1 and starts == sorted(set(starts))


def is_flush_left(rows: Sequence[Row]) -> bool:
    return len(set(_starts(rows))) <= 1


def has_holes(rows: Sequence[Row]) -> bool:
    """Whether some row leaves a column out, as no line of a list or of a pile would."""
    grid = _cells(rows)
    columns = _arrange(grid, grid[0])
    return not isinstance(columns, Cell) and (
        any(not column for column in columns)
        or list(map(len, columns)) != sorted(map(len, columns), reverse=True)
    )


def read_columns(rows: Sequence[Row], count: int, heading: Row | None = None) -> list[Words]:
    """Each column from its first row down. There are `count` at least, unless some are missing."""
    by_field = _has_fields([*rows, heading] if heading else rows)
    grid = [_cells_of(row.raw, WORD, by_field=by_field) for row in rows]
    anchors = grid[0] if grid else []
    if len(anchors) < count and heading:
        anchors = _cells_of(heading.raw, _NAME, by_field=by_field)
    elif len(anchors) < count and by_field and anchors:
        first = int(rows[0].text.startswith("|"))
        anchors = [Cell("", at, at) for at in range(first, first + count)]
    if isinstance(columns := _arrange(grid, anchors), Cell):
        raise UnreadableError.because(
            "out_of_column",
            "{text} does not stand under a card of the row above. "
            "Line the columns up, or write a line for each pile, like 'Pile 2: <TS> 5C'.",
            text=quoted(unmarked(columns.word)),
        )
    return columns


def top_row(row: Row, heading: Row) -> list[str | None]:
    """The one card, or none, under each name of a heading that is spaced like the row."""
    names = _cells_of(heading.raw, _NAME, by_field=False)
    if isinstance(columns := _arrange([_cells_of(row.raw, WORD, by_field=False)], names), Cell):
        raise UnreadableError.because(
            "under_no_letter",
            "{text} does not stand under the letter of a pile.",
            text=quoted(columns.word),
        )
    return [column[0] if column else None for column in columns]


def _arrange(grid: list[list[Cell]], anchors: list[Cell]) -> list[Words] | Cell:
    """The columns, or the first card that has no place in one."""
    columns: list[Words] = [[] for _ in anchors]
    for depth, cells in enumerate(grid):
        for cell in cells:
            if is_gap(cell.word):
                continue
            under = [
                column
                for column, anchor in zip(columns, anchors, strict=True)
                if cell.left <= anchor.right and anchor.left <= cell.right
            ]
            if len(under) != 1 or len(under[0]) != depth:
                return cell
            under[0].append(cell.word)
    return columns


def _starts(rows: Sequence[Row]) -> list[int]:
    return [next((cell.left for cell in row if not is_gap(cell.word)), 0) for row in _cells(rows)]


def _cells(rows: Sequence[Row]) -> list[list[Cell]]:
    by_field = _has_fields(rows)
    return [_cells_of(row.raw, WORD, by_field=by_field) for row in rows]


def _has_fields(rows: Sequence[Row]) -> bool:
    """Delimiters place the cards, unless spaces are what sets the rows in."""
    indents = {len(row.raw) - len(row.raw.lstrip(" ")) for row in rows}
    return len(indents) == 1 and any(_DELIMITER.search(row.raw) for row in rows)


def _cells_of(text: str, word: re.Pattern[str], *, by_field: bool) -> list[Cell]:
    if by_field:
        fields = enumerate(_DELIMITER.split(text))
        return [Cell(found, at, at) for at, field in fields for found in word.findall(field)]
    return [Cell(at[0], at.start(), at.end() - 1) for at in word.finditer(text.expandtabs())]
