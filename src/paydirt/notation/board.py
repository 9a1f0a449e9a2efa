"""Boards, with a line for each pile: PySol's, and our own for people."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from paydirt.notation.placement import Placement, to_position
from paydirt.notation.text import UnreadableError, format_cards, parse_card, parse_words, quoted
from paydirt.rules import RULE_SETS, Cards, Position, RuleSet

_SYNONYMS = {
    **dict.fromkeys(("talon", "reserve", "fan", "bouquet"), "stock"),
    "foundation": "foundations",
}
_LABELLED = re.compile(
    r"""["']?(game|pass|foundations?|waste|stock|talon|reserve|fan|bouquet|pile ?\d|)\s*+:(.*)""",
    re.IGNORECASE | re.DOTALL,
)
_WORD = re.compile(r"""<?[^\s,;|"'`\[\]<>]+""")
_TALON_ARROWS = re.compile("==>|<==")


class BoardLine(NamedTuple):
    label: str | None  # in lower case; empty for a bare colon
    words: list[str]  # a face-down card keeps its opening bracket

    @property
    def is_marked(self) -> bool:
        """Whether only a board, and no deal list, has such a line."""
        return self.label is not None or any(word.startswith("<") for word in self.words)

    @property
    def is_pile(self) -> bool:
        return not self.label or self.label.startswith("pile")

    @property
    def has_cards(self) -> bool:
        return any(re.fullmatch(r"\w\w?[CDHScdhs♠-♧]", word) for word in self.words)

    @property
    def card_count(self) -> int:
        if self.label == "foundations":
            with suppress(UnreadableError):
                return sum({top.suit: top.rank for top in sorted(_home(self.words))}.values())
        return 0 if self.label in ("game", "pass") else len(self.words)


def split_board_line(text: str) -> BoardLine:
    label = None
    if labelled := _LABELLED.match(text):
        label, text = labelled[1].lower(), labelled[2]
        label = _SYNONYMS.get(label, label)
    return BoardLine(label, _WORD.findall(_TALON_ARROWS.sub(" ", text)))


def read_board(lines: Iterable[BoardLine], rules: RuleSet) -> Position:
    placement = Placement()
    for label, words in lines:
        match label:
            case "game":
                rules = _named_rules(words)
            case "pass":
                placement.pass_number = _pass_number(words)
            case "foundations":
                placement.home = _home(words)
            case "stock":
                placement.spare = _cards(words)
            case "waste":
                placement.waste = _cards(words)
            case _:
                if label and label[-1] != str(len(placement.piles) + 1):
                    raise UnreadableError(
                        f"Pile {len(placement.piles) + 1} is missing or misplaced."
                    )
                placement.add_pile(_cards(words), [word.startswith("<") for word in words])
    return to_position(placement, rules)


def write_board(position: Position) -> str:
    rules = position.rules
    rows = {"Game": rules.description}
    if position.pass_number > 1:
        rows["Pass"] = str(position.pass_number)
    if position.cards_home:
        rows["Foundations"] = format_cards(position.foundation_tops)
    rows |= {f"Pile {number}": pile for number, pile in enumerate(_piles(position), 1)}
    rows[rules.spare.title()] = format_cards(position.stock + position.reserve)
    if position.waste:
        rows["Waste"] = format_cards(position.waste)
    width = max(map(len, rows)) + 1
    return "\n".join(f"{label + ':':{width}} {text}".rstrip() for label, text in rows.items())


def write_pysol(start: Position) -> str:
    return "\n".join([f"Talon: {format_cards(start.stock + start.reserve)}", *_piles(start)])


def _piles(position: Position) -> list[str]:
    return [
        " ".join(f"<{card}>" if depth < down else str(card) for depth, card in enumerate(pile))
        for pile, down in zip(position.piles, position.face_down, strict=True)
    ]


def _cards(words: Iterable[str]) -> Cards:
    return parse_words([word.removeprefix("<") for word in words])


def _home(words: Iterable[str]) -> Cards:
    """Foundations as cards, or as PySol has them: `H-0` when empty, `H-5` up to the five."""
    cards = ("".join(reversed(word.split("-"))) for word in words if not word.endswith("-0"))
    return tuple(map(parse_card, cards))


def _named_rules(words: list[str]) -> RuleSet:
    name = " ".join(words)
    for rules in RULE_SETS.values():
        if name.lower() in (rules.name, rules.description.lower().replace(",", "")):
            return rules
    raise UnreadableError(
        f"{quoted(name)} is not a game. Write it like 'Klondike, draw 3, one pass'."
    )


def _pass_number(words: list[str]) -> int:
    text = " ".join(words)
    if not re.fullmatch("[0-9]{1,6}", text):
        raise UnreadableError(f"{quoted(text)} is not the number of a pass.")
    return int(text)
