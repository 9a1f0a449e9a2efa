"""What each line of a deal file is, judged by itself."""

import re
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from enum import Enum, auto
from functools import cached_property

from paydirt.notation.commands import is_command
from paydirt.notation.deal import Refusal
from paydirt.notation.digits import digits_of, is_digits
from paydirt.notation.lines import Line
from paydirt.notation.text import card_of, is_unknown
from paydirt.rules import Card


class Kind(Enum):
    JSON = auto()
    DIGITS = auto()
    COMMAND = auto()
    BOARD = auto()  # cards, a label, or both
    PROSE = auto()


# The labels of headings, which have no cards of their own.
PILE_NAMES = "names of the piles"
TOP_LETTERS = "a to e"  # MinimalKlondike's waste and foundations
PILE_LETTERS = "f to l"
SECTION = "--- "  # Solvitaire's, before the section's name

# A card with its mark, or a gap that was filled in.
WORD = re.compile(r"""\[\]|[<+]?[^\s,;|"'`\[\]<>+]+""")
_GAP = re.compile(r"\[\]|[-._]+")
_OPENS_JSON = re.compile(r"""[\s,\[]*+\{\s*+(?:["'}]|$)""")
_OF_JSON = re.compile(r"""\w["']\s*+:\s*+["'\[{0-9tfn]|^\s*+["'][\w ]++["']\s*+:\s*+$""")
# Before each object of a line, so that a damaged one cannot hide those after it.
_NEXT_OBJECT = re.compile(
    r"""(?<![:\s])(?=\s*+\{\s*+(?:["'][\w ]{1,40}["']\s*+:|$))|(?<=\})(?=[\s,]*+\{\s*+["'}])"""
)
_LABELLED = re.compile(
    r"""[\s,;|"']*+(?:
          (?:pile|column|tableau)\ ?(?P<pile>[0-9])\b["']?\s*+:?
        | (?P<place>foundations?|waste|stock|talon|reserve|fan|bouquet|deck)\b["']?\s*+:?
        | (?P<setting>game|pass)["']?\ *+[:,;\t]
        | (?P<number>1[0-2]|[0-9]|)\s*+:
    )""",
    re.IGNORECASE | re.VERBOSE,
)
_SYNONYMS = {
    **dict.fromkeys(("talon", "reserve", "fan", "bouquet", "deck"), "stock"),
    "foundation": "foundations",
}
_SECTION = re.compile(
    r"--- (foundations|tableau piles|stock \| waste|reserve.*?) -++", re.IGNORECASE
)
_PILE_NAMES = re.compile(r"(stock|talon|reserve|fan|bouquet)?(?:12345678?|123456|abcdefgh?|abcdef)")
_CARD_LIKE = re.compile(r"\W?(?:-?(?:(?:1\d|[\dATJQK])[CDHS♠-♧]|\?\??+))++.?", re.IGNORECASE)
_OF_RULES = re.compile(
    r"klondike|territory|garden|\b(?:draw|turn|pass|redeal)|^--.*---------$|\b[CDHS]-0", re.I
)
# What the other solvers print around a board, and the headings that people put over one.
_CHATTER = re.compile(
    r"""(?:Minimum\ Moves\ Needed:|Minimal\ solution\ in|Solved\ in\ [0-9]|Moves:|\(Deal\ Result:
        |(?:Impossible|Unknown)\.\ Max\ cards|Done\ [0-9]|\[info\]|Unsolvable\ using
        |Move\ (?:\w\w|[0-9]+\ cards)\ from\ |Draw\ [0-9]+\ times?\ and\ move
        |Solution\ Type:|(?:Unique\ )?States\ [\w ]+:|Backtracks:|Dominance\ Moves:|Time\ Taken
        |(?:Final|Maximum)\ (?:Search|States|Buckets)).*
      | (?=.*\b(?:DR[0-9]|F[1-7]|NEW))(?:(?:DR[0-9]+|NEW|[1-7WCDSHF][1-7CDSH](?:-[0-9]+)?)\s*+)++
      | (?:Deal|Solution|Tableau|Piles):?[\s,;]*+
    """,
    re.IGNORECASE | re.VERBOSE,
)
_LONGEST_HEADING = 200


class Row:
    def __init__(self, number: int, raw: str) -> None:
        self.number = number
        self.raw = raw
        self.text = raw.strip()
        self.opens_json = bool(_OPENS_JSON.match(raw))
        self.label: str | None = None  # in lower case; empty for a bare colon
        self.rest = raw  # what follows the label
        self.kind = self._judge()

    @cached_property
    def words(self) -> list[str]:
        """With their marks, and without the gaps."""
        text = self.rest.replace("==>", " ").replace("<==", " ")
        if self.label and self.label.isdecimal():
            text = text.replace("-", " <")  # Klondike-Solver's mark for face down
        return [word for word in WORD.findall(text) if not is_gap(word)]

    @cached_property
    def cards(self) -> set[Card]:
        return set(filter(None, (card_of(unmarked(word)) for word in self.words)))

    @cached_property
    def size(self) -> int:
        """How many cards it seems to name."""
        if self.kind is Kind.DIGITS:
            return len(digits_of(self.text)) // 3
        if self.kind is Kind.BOARD:
            return 0 if self.label in ("game", "pass") else len(self.words)
        return len(self.cards)

    @property
    def has_json_marks(self) -> bool:
        return bool(re.search(r"""["'{}]|\[(?!\])|(?<!\[)\]""", self.text))

    @property
    def speaks_of_rules(self) -> bool:
        """Whether prose may be a board's first line, mistyped, which must not be passed over."""
        first = re.split(r"[\s:]", self.text[:20].lower())[0]
        is_label = get_close_matches(first, ("game", "pass", "foundations", "talon"), cutoff=0.74)
        return bool(is_label or _OF_RULES.search(self.text[:_LONGEST_HEADING]))

    def repeats(self, other: "Row") -> bool:
        """Whether this is the other line again, as only a slip could make it."""
        return self.raw == other.raw and not self.is_blank

    @cached_property
    def is_blank(self) -> bool:
        """Whether it is an empty pile, or only unknown cards."""
        is_bare = self.kind is Kind.BOARD and not self.label
        return is_bare and all(is_unknown(unmarked(word)) for word in self.words)

    def _judge(self) -> Kind:
        text = self.text
        if self.opens_json or _OF_JSON.search(text):
            return Kind.JSON
        if len(text) <= _LONGEST_HEADING and (heading := _heading(text)):
            self.label, self.rest = heading, ""
            return Kind.BOARD
        if is_command(text):
            return Kind.COMMAND
        if label := _LABELLED.match(self.raw):
            name = label[label.lastgroup or 0].lower()
            self.label = f"pile {name}" if label["pile"] else _SYNONYMS.get(name, name)
            self.rest = self.raw[label.end() :]
            return Kind.BOARD
        if is_digits(text):
            return Kind.DIGITS
        return Kind.BOARD if self._looks_like_cards() else Kind.PROSE

    def _looks_like_cards(self) -> bool:
        if len(self.text) <= _LONGEST_HEADING and len("".join(self.words)) <= 3:
            return True  # too short for prose, so a garbled card or a row of gaps
        cards = sum(bool(_CARD_LIKE.fullmatch(word)) for word in self.words)
        return 2 * cards >= len(self.words) > 0 or cards > 3


def read_rows(lines: Iterable[Line | Refusal]) -> Iterator[Row | Refusal]:
    for line in lines:
        if isinstance(line, Refusal):
            yield line
        elif "{" in line.text:
            yield from (Row(line.number, part) for part in _NEXT_OBJECT.split(line.text) if part)
        elif not _CHATTER.fullmatch(line.text.lstrip()):
            yield Row(*line)


def unmarked(word: str) -> str:
    return word.lstrip("<+")


def is_gap(word: str) -> bool:
    return word[0] in "[-._" and bool(_GAP.fullmatch(word))


def names_the_stock_first(heading: Row) -> bool:
    return bool(re.match(r"\W*+(?:stock|talon|reserve|fan|bouquet)", heading.text, re.IGNORECASE))


def _heading(text: str) -> str | None:
    if section := _SECTION.fullmatch(text):
        return SECTION + section[1].lower()
    if len(text.split()) == 1 and text.isalnum():
        return None
    names = re.sub(r"\b(?:pile|column|col|tableau|[pt](?=[0-9]))|[\W_]", "", text.lower())
    if _PILE_NAMES.fullmatch(re.sub("(?:stock|talon|reserve|fan|bouquet)$", "", names)):
        return PILE_NAMES
    return {"abcde": TOP_LETTERS, "fghijkl": PILE_LETTERS}.get(names)
