"""What lines of cards without labels mean, by their shape. A shape with two meanings is refused."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from paydirt.notation.columns import (
    Words,
    flush_right,
    has_holes,
    is_flush_left,
    read_columns,
    steps_inwards,
    triangle,
)
from paydirt.notation.placement import places_of, unknown_cards
from paydirt.notation.rows import PILE_NAMES, Row, names_the_stock_first, unmarked
from paydirt.notation.text import UnreadableError, card_of, is_unknown
from paydirt.rules import PACK, RULE_SETS, RuleSet
from paydirt.words import Message

_SHAPES = tuple(dict.fromkeys(rules.piles for rules in RULE_SETS.values()))
_LINE_OR_COLUMN = Message(
    "lines_or_columns",
    "This reads two ways: each line may be a pile, or each column. "
    "Start each pile's line with its name, like 'Pile 2:', or put a row of the piles' numbers over"
    " the columns.",
)
_ROWS_OR_PILES = Message(
    "rows_or_piles",
    "This reads two ways: each line may be a pile, or each column. "
    "Start each pile's line with its name, like 'Pile 2:', or set each card under the one it lies "
    "on, the shortest pile on the left.",
)


def read_tableau(
    rows: Sequence[Row], rules: RuleSet, heading: Row | None, *, is_pysol: bool = False
) -> list[Words]:
    """The piles that these rows make, each from its deepest card."""
    lengths = [len(row.words) for row in rows]
    count = len(rules.piles)
    if any(row.label == "" for row in rows) or not (rows or heading):
        return [row.words for row in rows]
    is_new_deal = len(set(lengths)) > 1 and lengths in map(triangle, _SHAPES)
    if is_new_deal and steps_inwards(rows):
        return flush_right(rows)
    if is_new_deal and is_flush_left(rows) and not _starts_with_a_run(rows):
        # Pasting may have lost the indentation, or the longest pile may be on the left.
        if (heading and heading.label != PILE_NAMES) or _faces_lead(rows):
            return flush_right(rows)
        raise UnreadableError(_ROWS_OR_PILES)
    if heading or (lengths[0] > 1 and has_holes(rows)):
        return read_columns(rows, count, heading)
    could_be_columns = lengths[0] == count and lengths == sorted(lengths, reverse=True)
    is_upside_down = steps_inwards(rows[::-1])
    if (could_be_columns or is_upside_down) and not is_pysol:
        raise UnreadableError(_LINE_OR_COLUMN)
    if len(rows) != count and not is_flush_left(rows):
        return read_columns(rows, count)  # to name the card that is out of line
    return [row.words for row in rows]


def read_whole(
    rows: Sequence[Row], rules: RuleSet, heading: Row | None
) -> tuple[list[Words], Words]:
    """The piles, and the stock or reserve, where no label says which rows are which."""
    unknown_cards(places_of(_words(rows)))
    for tableau, spare in _splits(rows, rules.piles):
        return read_tableau(tableau, rules, heading), _words(spare)
    if not heading and _is_a_list(rows, rules):
        words = _words(rows)
        ends = list(accumulate(rules.piles, initial=0))
        return [words[start:end] for start, end in pairwise(ends)], words[ends[-1] :]
    count = len(rules.piles)
    if len(rows[0].words) == count + 1 and len(rows) == len(PACK) - sum(rules.piles):
        if not (heading or has_holes(rows)):
            raise UnreadableError(_LINE_OR_COLUMN)
        return _beside_the_stock(read_columns(rows, count + 1, heading), heading)
    for shape in _SHAPES:  # so that the refusal can name the game
        for tableau, spare in _splits(rows, shape):
            return read_tableau(tableau, rules, heading), _words(spare)
    raise UnreadableError.because(
        "list_or_board",
        "This reads two ways: as a list that was wrapped, or as a board. Put a list on one line. "
        "On a board, start the cards outside the piles with '{label}:'.",
        label=rules.spare.title(),
    )


def _splits(
    rows: Sequence[Row], piles: tuple[int, ...]
) -> Iterator[tuple[Sequence[Row], Sequence[Row]]]:
    """Each way to find the tableau of a new deal above or below the other rows."""
    lengths = [len(row.words) for row in rows]
    for shape in (list(piles), triangle(piles)):
        size = len(shape)
        if lengths[:size] == shape:
            yield rows[:size], rows[size:]
        if lengths[-size:] == shape:
            yield rows[-size:], rows[:-size]


def _is_a_list(rows: Sequence[Row], rules: RuleSet) -> bool:
    *full, last = [len(row.words) for row in rows]
    if not full:
        return True
    # A line holds one or two cards fewer when it has tens in it.
    is_wrapped = max(full) - min(full) <= 2 and last <= max(full) + 1
    may_start_with_stock = full[0] == len(PACK) - sum(rules.piles)
    return is_wrapped or (len(rows) <= 3 and not may_start_with_stock)


def _beside_the_stock(columns: list[Words], heading: Row | None) -> tuple[list[Words], Words]:
    is_first = names_the_stock_first(heading) if heading else len(columns[0]) > len(columns[-1])
    return (columns[1:], columns[0]) if is_first else (columns[:-1], columns[-1])


def _starts_with_a_run(rows: Sequence[Row]) -> bool:
    """Whether the first column could be a pile that was built in play."""
    cards = [card_of(unmarked(row.words[0])) for row in rows]
    return all(low and high and low.rank + 1 == high.rank for high, low in pairwise(cards))


def _faces_lead(rows: Sequence[Row]) -> bool:
    """Whether marks show that only each row's first card is face up, as when dealing in rows."""
    if all(row.words[0].startswith("+") for row in rows):
        return True
    return all(_is_down(word) == (at > 0) for row in rows for at, word in enumerate(row.words))


def _is_down(word: str) -> bool:
    return word.startswith("<") or is_unknown(unmarked(word))


def _words(rows: Sequence[Row]) -> Words:
    return [word for row in rows for word in row.words]
