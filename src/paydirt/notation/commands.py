"""A line that calls for a deal: another solver's command, a label with digits, or a number."""

import re

from paydirt.notation.digits import digits_of, read_digits
from paydirt.notation.numbers import DealNumber, klondike, names_a_number, parse_number
from paydirt.notation.text import UnreadableError, quoted
from paydirt.rules import Position, RuleSet

_GAME_LINE = re.compile(r"game\s*+:?\s*+([0-9]++)", re.IGNORECASE)
_PROGRAM = re.compile(r"klondike-?solver(?:\.exe)?\"?\s+[/-]|klondike\.exe\"?\s", re.IGNORECASE)
_AMONG_WORDS = re.compile(r"[^0-9A-Za-z]*+[A-Za-z].*?[\s:=\"'`][0-9]{30}")
# From its first long run on, so that a slip does not cut a deal short.
_DIGITS = re.compile(r"(?<![^\s:=\"'`])[0-9]{12}[^\s\"'`]*+(?:\s++[0-9]{12}[^\s\"'`]*+)*+")
_OPTION = r"(?<!\S)[/-](?:{})\s++({})(?!\S)"
# /D is the deck to Klondike-Solver, and -D the draw to MinimalKlondike.
_DRAW = re.compile(_OPTION.format("d|dc|draw", "[0-9]{1,2}"), re.IGNORECASE)
_GAME = re.compile(_OPTION.format("g|game", r"\S++"), re.IGNORECASE)
_OPENING_MOVES = re.compile(r"""(?<!\S)-M\s++["']?[A-L@]""", re.IGNORECASE)
_SEED = re.compile(r"klondike\.exe\"?(?:\s++-\w\s++(?:\"[^\"]*+\"|\S++))*+\s++([0-9]{1,10})$", re.I)
_CUT_SHORT = re.compile(r"[/-](?:d|deck)(?:\s++[0-9]{,155})?$|(?<![0-9])[0-9]{30,155}$", re.I)
_LONGEST = 2000


def is_command(text: str) -> bool:
    if len(text) > _LONGEST:
        return False
    return names_a_number(text) or bool(_GAME_LINE.fullmatch(text)) or introduces(text)


def introduces(text: str) -> bool:
    """Whether a program's printout of this line's deal may come next."""
    return bool(_PROGRAM.search(text) or _AMONG_WORDS.match(text))


def is_cut_short(text: str) -> bool:
    """Whether a line stops before or among its digits, as when a terminal wraps it."""
    return bool(_CUT_SHORT.search(text)) and not (_GAME.search(text) or _SEED.search(text))


def joined(start: str, rest: str) -> str:
    return start + (" " if start[-1].isalpha() else "") + rest


def read_command(text: str, rules: RuleSet) -> Position:
    if _OPENING_MOVES.search(text):
        raise UnreadableError.because(
            "opening_moves",
            "The moves after -M are not read. "
            "Paste the board that the command prints as well, or leave them out.",
        )
    return deal_called_for(text, rules)


def deal_called_for(text: str, rules: RuleSet) -> Position:
    if names_a_number(text):
        return parse_number(text).lay_out(rules)
    if draw := _DRAW.search(text):
        rules = klondike(rules, int(draw[1]))
    elif re.search(r"\b(draw|turn|pass)", text, re.IGNORECASE):
        raise UnreadableError.because(
            "rules_in_command",
            "{text} speaks of rules. Put them on a Game: line above it.",
            text=quoted(text),
        )
    if number := _GAME_LINE.fullmatch(text) or _GAME.search(text):
        return parse_number(f"klondike-solver:{number[1]}").lay_out(rules)
    if number := _SEED.search(text):
        return DealNumber(int(number[1]), "greenfelt:").lay_out(rules)
    if len(runs := _DIGITS.findall(text)) != 1:
        raise UnreadableError.because(
            "command_without_deal",
            "{text} needs one deal: 156 digits, or /G and a number.",
            text=quoted(text),
        )
    return read_digits(digits_of(runs[0]).rstrip(".)"), rules)
