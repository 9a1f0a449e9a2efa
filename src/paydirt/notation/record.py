"""The game record: rules, cards and moves, as JSON."""

from collections.abc import Iterable
from typing import Any

from paydirt.notation.deal import GivenDeal
from paydirt.notation.text import UnreadableError, format_cards, parse_cards, parse_move, quoted
from paydirt.rules import (
    Card,
    IllegalMoveError,
    Move,
    PaydirtError,
    RuleSet,
    lay_out,
    play,
    rule_set,
)

RECORD_VERSION = 1


def game_record(
    rules: RuleSet, cards: Iterable[Card], moves: Iterable[Move] = ()
) -> dict[str, Any]:
    """A record, ready for `json.dumps`, of a pack in deal list order and the moves played on it."""
    return {
        "version": RECORD_VERSION,
        "game": rules.game,
        "draw": rules.draw,
        "passes": rules.passes or "unlimited",
        "cards": format_cards(cards),
        "moves": [str(move) for move in moves],
    }


def read_record(data: dict[str, Any], rules: RuleSet) -> GivenDeal:
    """`rules` stands in for any rule that the record leaves out."""
    version = _setting(data, "version", RECORD_VERSION)
    if version != str(RECORD_VERSION):
        raise UnreadableError(
            f"This record has version {quoted(version)}; this Paydirt reads {RECORD_VERSION}."
        )
    start = position = lay_out(_rules(data, rules), parse_cards(_text(data, "cards")))
    moves = []
    for number, word in enumerate(_text(data, "moves").replace(",", " ").split(), 1):
        try:
            moves.append(parse_move(word))
            position = play(position, moves[-1])
        except PaydirtError as error:
            what = f", {word}, is not legal" if isinstance(error, IllegalMoveError) else ""
            raise type(error)(f"Move {number}{what}: {error}") from None
    return GivenDeal(start, tuple(moves))


def _rules(data: dict[str, Any], rules: RuleSet) -> RuleSet:
    game, draw = _setting(data, "game", rules.game), _setting(data, "draw", rules.draw)
    if rule_set(game).has_stock and draw not in ("1", "3"):
        raise UnreadableError(f"Draw 1 or 3 cards, not {quoted(draw)}.")
    passes = _setting(data, "passes", rules.passes)
    return rule_set(game, 3 if draw == "3" else 1, None if passes == "none" else passes)


def _setting(data: dict[str, Any], key: str, default: object) -> str:
    """A short value, the same whether it was written as 3, 3.0 or "3"."""
    return str(data.get(key, default))[:40].strip().lower().removesuffix(".0")


def _text(data: dict[str, Any], key: str) -> str:
    """A field that is a list of words, or those words in one string."""
    value = data.get(key) or []
    if isinstance(value, list) and all(isinstance(word, str) for word in value):
        return " ".join(value)
    if not isinstance(value, str):
        raise UnreadableError(f'"{key}" must be text, or a list of texts.')
    return value
