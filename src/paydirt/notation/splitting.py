"""One answer for each deal of a file, however damaged.

Sound deals are found first. What is damaged runs up to the next sound deal, and is one refusal
unless it has the cards for two.
"""

import re
from collections.abc import Generator, Iterator
from weakref import WeakKeyDictionary

from paydirt.notation.blocks import read_block
from paydirt.notation.commands import is_cut_short
from paydirt.notation.deal import GivenDeal, Refusal
from paydirt.notation.extents import (
    MOST_ROWS,
    OPENING_LABELS,
    could_be_json,
    extent,
    json_extent,
    stands_alone,
)
from paydirt.notation.json_text import DEAL_KEY, MAX_DEAL_LINES, Scanner
from paydirt.notation.lines import MAX_DEAL_CHARACTERS
from paydirt.notation.rows import Kind, Row
from paydirt.notation.window import Window
from paydirt.rules import PACK, Card, RuleSet
from paydirt.words import Message

MAX_REFUSALS_IN_A_ROW = 1000

_GIVEN_UP = Message("too_many_faults", "Too many faults in a row; the rest was not read.")
_BETWEEN_OBJECTS = re.compile(r"[\s,;]*+(?:\[|\]? ?\}?)[\s,;]*+")
_MOST_SLIPS = 2  # cards that one slip of the hand doubles or adds
_TWO_DEALS = 64  # cards, in what is damaged
_PART_OF_A_DEAL = 12
_MOST_DAMAGED_ROWS = 500  # each of them has to be tried as the start of a deal


class _Damage:
    """The rows of a damaged deal so far."""

    def __init__(self, first: Row) -> None:
        self.first = self.last = first
        self.rows: list[Row] = []  # up to the limit of a deal's size
        self.cards: set[Card] = set()
        self.size = 0
        self.is_json = self.names_a_deal = False
        self.length = self._characters = 0  # in rows, and in characters
        self._lines: set[str] = set()
        self.add(first)

    def add(self, row: Row) -> None:
        if not self.has_line(row):
            self.size += _size(row)
        if self._characters <= MAX_DEAL_CHARACTERS:
            self.rows.append(row)
            self._lines.add(row.raw)
        self.length += 1
        self.last = row
        self.cards |= row.cards
        self.is_json = self.is_json or row.kind is Kind.JSON
        self.names_a_deal = self.names_a_deal or bool(DEAL_KEY.search(row.text))
        self._characters += len(row.text)

    def has_line(self, row: Row) -> bool:
        return row.raw in self._lines and not row.is_blank

    @property
    def is_endless(self) -> bool:
        return self.length > (2 * MAX_DEAL_LINES if self.is_json else _MOST_DAMAGED_ROWS)


class Splitter:
    def __init__(self, rows: Iterator[Row | Refusal], rules: RuleSet) -> None:
        self._window = Window(rows)
        self._rules = rules
        self._tried: WeakKeyDictionary[Row, tuple[GivenDeal, int] | None] = WeakKeyDictionary()
        self._in_export = False

    def __iter__(self) -> Iterator[GivenDeal | Refusal]:
        refused = 0
        for entry in self._entries():
            refused = refused + 1 if isinstance(entry, Refusal) else 0
            if refused > MAX_REFUSALS_IN_A_ROW:
                yield Refusal(entry.line, _GIVEN_UP)
                return
            yield entry

    def _entries(self) -> Iterator[GivenDeal | Refusal]:
        window = self._window
        while entry := window.peek():
            if isinstance(entry, Refusal):
                window.drop()
                yield entry
            elif self._skip_wrapping(entry):
                continue
            elif sound := self._sound_deal(0):
                window.drop(sound[1])
                yield sound[0]
            elif (yield from self._damaged()).is_endless:
                yield Refusal(entry.number, _GIVEN_UP)
                return

    def _skip_wrapping(self, row: Row) -> bool:
        """Pass over the brackets of a list, and all of an export but its games."""
        count = 0
        if self._in_export and row.text.startswith("]"):
            count, self._in_export = json_extent(self._window, 0, Scanner(objects=1)), False
        elif _BETWEEN_OBJECTS.fullmatch(row.text):
            count = 1
        elif row.opens_json:
            scanner = Scanner()
            head = json_extent(self._window, 0, scanner)
            count = head if scanner.is_export else 0
            self._in_export = self._in_export or scanner.is_export
        self._window.drop(count)
        return count > 0

    def _sound_deal(self, at: int) -> tuple[GivenDeal, int] | None:
        """The deal that starts at this row, and how many rows it has."""
        if (first := self._window.row(at)) is None:
            return None
        if first not in self._tried:
            rows = self._rows_from(at)
            # A line that comes twice may be the end of one deal and the start of the next.
            if rows[1:] and rows[-1].repeats(rows[-2]):
                following = read_block(self._rows_from(at + len(rows) - 1), self._rules)
                rows = rows[:-1] if isinstance(following, GivenDeal) else rows
            deal = read_block(rows, self._rules)
            self._tried[first] = (deal, len(rows)) if isinstance(deal, GivenDeal) else None
        return self._tried[first]

    def _rows_from(self, at: int) -> list[Row]:
        return self._window.rows(at, extent(self._window, at))

    def _damaged(self) -> Generator[GivenDeal | Refusal, None, _Damage]:
        window = self._window
        first, *others = self._rows_from(0)
        is_closed = first.opens_json and not others and first.text.endswith("}")
        is_remark = first.kind is Kind.PROSE and not first.speaks_of_rules
        damage = _Damage(first)
        window.drop()
        # A pipe may be waiting for this answer, so what is left of the deal is sought afterwards.
        is_answered = is_closed or is_remark or stands_alone(first)
        if is_answered:
            yield read_block([first], self._rules)
        while (row := window.row()) and self._continues(damage, row, is_answered=is_answered):
            damage.add(row)
            window.drop()
        if not is_answered:
            yield read_block(damage.rows, self._rules)
        return damage

    def _continues(self, damage: _Damage, row: Row, *, is_answered: bool) -> bool:
        if damage.is_endless:
            return False
        if damage.is_json and could_be_json(row):
            return not self._begins_other_json(damage, row)
        if row.opens_json or (stands_alone(row) and damage.first.label != "game"):
            return False
        if row.raw == damage.last.raw and not is_answered:
            return True
        if self._sound_deal(0):
            return not is_answered and _is_its_heading(damage, row)
        if is_answered:
            return self._completes(damage, row)
        return not self._begins_more_damage(damage, row)

    def _begins_other_json(self, damage: _Damage, row: Row) -> bool:
        if self._in_export and row.text.startswith("]") and damage.last.text.endswith("}"):
            return True
        if row.opens_json and row.number == damage.last.number:
            return bool(DEAL_KEY.search(row.text)) or not row.text.endswith("}")
        if row.opens_json:
            return not row.repeats(damage.last) or row.text.endswith("}")
        if damage.names_a_deal and DEAL_KEY.search(row.text):
            return not damage.has_line(row)
        # The cards of JSON that is broken must not be taken for a board.
        return (not row.has_json_marks or stands_alone(row)) and bool(self._sound_deal(0))

    def _completes(self, damage: _Damage, row: Row) -> bool:
        """Whether a row is the rest of a line that was answered by itself."""
        if row.kind is Kind.JSON:
            return damage.is_json
        if damage.first.kind is Kind.COMMAND:
            return row.kind is Kind.DIGITS and is_cut_short(damage.first.text)
        is_bare = row.label is None and row.kind is not Kind.PROSE
        return is_bare and 0 < damage.size < damage.size + row.size <= len(PACK) + 1

    def _begins_more_damage(self, damage: _Damage, row: Row) -> bool:
        is_one_line = len(damage.rows) == 1 and damage.first.label is None
        if row.kind is Kind.PROSE:
            return is_one_line and damage.size >= _PART_OF_A_DEAL and not self._cards_ahead(damage)
        if stands_alone(row):
            return damage.size > 0
        repeats = len(row.cards & damage.cards) if not damage.has_line(row) else 0
        if is_one_line and row.label is None and repeats > _MOST_SLIPS:
            return True
        is_opening = row.label in OPENING_LABELS or (row.label and row.label == damage.first.label)
        is_full = damage.size + row.size > len(PACK) + _MOST_SLIPS
        is_unlike = repeats > _MOST_SLIPS or row.kind is not damage.last.kind
        if damage.size < _PART_OF_A_DEAL or not (is_opening or is_full or is_unlike):
            return False
        return self._cards_ahead(damage) >= max(_TWO_DEALS - damage.size, _PART_OF_A_DEAL)

    def _cards_ahead(self, damage: _Damage) -> int:
        """How many more cards there are before the next sound deal, as far as it matters."""
        count = 0
        for at in range(MOST_ROWS):
            row = self._window.row(at)
            if not row or count >= _TWO_DEALS or row.opens_json or (at and self._sound_deal(at)):
                break
            count += 0 if damage.has_line(row) else _size(row)
        return count


def _is_its_heading(damage: _Damage, row: Row) -> bool:
    """Whether the damage is only in the first lines of this deal, which may hold its rules."""
    if row.label == "game" or damage.is_json or damage.cards or damage.size > 4:
        return False
    names_rules = damage.first.kind is Kind.PROSE or damage.last.label == "game"
    return names_rules or row.label not in OPENING_LABELS


def _size(row: Row) -> int:
    """A card that is doubled within a line does not make it more of a deal."""
    return (
        min(row.size, len(row.cards) + _MOST_SLIPS)
        if row.kind is Kind.BOARD and row.cards
        else row.size
    )
