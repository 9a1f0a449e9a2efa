"""Where one deal of a file ends and the next begins.

A block takes lines for as long as they can belong to it, so a faulty deal never spoils the next.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator

from paydirt.notation.board import BoardLine, split_board_line
from paydirt.notation.deal import Refusal
from paydirt.notation.digits import DIGITS_IN_A_DEAL, card_codes, digits_of, is_digits
from paydirt.notation.lines import MAX_DEAL_CHARACTERS, TOO_LONG, Line
from paydirt.rules import PACK, RULE_SETS

MAX_NESTING = 8

_MAX_BOARD_LINES = 64
_FEWEST_PILES = min(len(rules.piles) for rules in RULE_SETS.values())
# A slip doubles a card or two. A line that repeats more belongs to the next deal.
_MOST_SLIPS = 2
_JSON_START = re.compile(r"[\s,\[]*+\{")
# An export is a list of game records in a wrapper, without which it streams like any list.
_EXPORT_HEAD = re.compile(r'^\{ ?"format": ?"paydirt-record", ?"version": ?1, ?"games":')
_BETWEEN_OBJECTS = re.compile(r"[\s,;]*+(?:\[|\] ?\}?)?[\s,;]*+")
_JSON_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]')
# More than any pile or stock holds: a line this long is meant as a whole deal.
_WHOLE_DEAL_WORDS = 40


class Block(ABC):
    """The lines of one deal."""

    def __init__(self) -> None:
        self.lines: list[Line] = []
        self.is_complete = False

    @abstractmethod
    def takes(self, text: str) -> bool:
        """Whether this line can be the next of the block."""

    @abstractmethod
    def add(self, line: Line) -> str:
        """Take a line, and return any part of it that lies beyond this deal."""


class JsonBlock(Block):
    """One JSON object, alone or in a list of them."""

    def __init__(self) -> None:
        super().__init__()
        self._objects = 0  # open, as are the lists
        self._lists = 0
        self._size = 0
        self.fault: str | None = None

    def takes(self, text: str) -> bool:
        # An object that was cut short ends where another deal plainly begins.
        if text.startswith("{"):
            return self._lists > 0 and self.lines[-1].text.endswith(("[", "},"))
        if re.search(r"""["'\[\]{}]""", text):
            return True
        part = split_board_line(text)
        return len(text) < len(PACK) and not (part.is_marked or part.has_cards)

    def add(self, line: Line) -> str:
        text = line.text if self.lines else line.text[line.text.index("{") :]
        end = self._scan(text)
        self._size += end
        if self._size > MAX_DEAL_CHARACTERS:
            self.fault = TOO_LONG
            del self.lines[1:]
        self.lines.append(Line(line.number, text[:end]))
        return text[end:]

    def _scan(self, text: str) -> int:
        for token in _JSON_TOKEN.finditer(text):
            self._objects += (token[0] == "{") - (token[0] == "}")
            self._lists += (token[0] == "[") - (token[0] == "]")
            if self._objects + max(self._lists, 0) > MAX_NESTING:
                self.fault = f"This JSON is nested more than {MAX_NESTING} deep, the limit."
            if not self._objects:
                self.is_complete = True
                return token.end()
        return len(text)


class DigitsBlock(Block):
    """156 digits, perhaps wrapped."""

    def __init__(self) -> None:
        super().__init__()
        self.digits = ""

    def takes(self, text: str) -> bool:
        digits = self.digits + digits_of(text)
        fits = is_digits(text) and len(digits) <= DIGITS_IN_A_DEAL
        return fits and not _has_repeats(card_codes(digits))

    def add(self, line: Line) -> str:
        self.lines.append(line)
        self.digits += digits_of(line.text)
        self.is_complete = len(self.digits) >= DIGITS_IN_A_DEAL
        return ""


class CardsBlock(Block):
    """A deal list line, one that was wrapped, or a board."""

    def __init__(self) -> None:
        super().__init__()
        self.parts: list[BoardLine] = []

    @property
    def is_board(self) -> bool:
        return any(part.is_marked for part in self.parts)

    @property
    def words(self) -> list[str]:
        return [word for part in self.parts for word in part.words]

    def takes(self, text: str) -> bool:
        if _JSON_START.match(text) or is_digits(text) or len(self.parts) >= _MAX_BOARD_LINES:
            return False
        part = split_board_line(text)
        if _stands_alone(part) or self._begins_another_deal(part):
            return False
        return not part.card_count or sum(each.card_count for each in self.parts) < len(PACK)

    def add(self, line: Line) -> str:
        part = split_board_line(line.text)
        self.lines.append(line)
        self.parts.append(part)
        self.is_complete = _stands_alone(part)
        return ""

    def _begins_another_deal(self, part: BoardLine) -> bool:
        if not part.is_marked and _has_repeats(self.words + part.words):
            return True
        if not self.is_board:
            return part.label is not None and len(self.parts) < _FEWEST_PILES
        if part.label:
            has_piles = any(earlier.is_pile for earlier in self.parts)
            is_repeat = any(part.label == earlier.label for earlier in self.parts)
            return is_repeat or (part.label == "game" and has_piles)
        # A board's piles stand together.
        return not self.parts[-1].is_pile and any(earlier.is_pile for earlier in self.parts)


def split_blocks(lines: Iterable[Line | Refusal]) -> Iterator[Block | Refusal]:
    """Each block as soon as it is known to be over, so that a pipe is answered line by line."""
    block: Block | None = None
    for line in lines:
        if block and (isinstance(line, Refusal) or not block.takes(line.text)):
            yield block
            block = None
        if isinstance(line, Refusal):
            yield line
            continue
        text = _EXPORT_HEAD.sub("", line.text)
        while text and (block or not _BETWEEN_OBJECTS.fullmatch(text)):
            block = block or _new_block(text)
            text = block.add(Line(line.number, text))
            if block.is_complete:
                yield block
                block = None
    if block:
        yield block


def _new_block(text: str) -> Block:
    if _JSON_START.match(text):
        return JsonBlock()
    return DigitsBlock() if is_digits(text) else CardsBlock()


def _stands_alone(part: BoardLine) -> bool:
    """Whether a line is a whole deal, or no part of one."""
    return not part.is_marked and (len(part.words) >= _WHOLE_DEAL_WORDS or not part.has_cards)


def _has_repeats(cards: list[str]) -> bool:
    return len(cards) - len(set(cards)) > _MOST_SLIPS
