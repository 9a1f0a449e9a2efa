"""Deals as text, in every format that `read_deals` reads."""

import json
from collections.abc import Set
from enum import StrEnum

from paydirt.notation.deal import GivenDeal
from paydirt.notation.digits import write_digits
from paydirt.notation.record import game_record
from paydirt.notation.solvitaire import write_solvitaire
from paydirt.notation.text import UNKNOWN, format_cards
from paydirt.rules import BadDealError, Card, Cards, Position, RuleSet, lay_out


class Format(StrEnum):
    BOARD = "board"
    LIST = "list"
    RECORD = "record"
    SOLVITAIRE = "solvitaire"
    DIGITS = "digits"
    PYSOL = "pysol"


def write_deal(rules: RuleSet, cards: Cards, format: Format) -> str:
    """A pack, given in deal list order, without a final line break."""
    match format:
        case Format.BOARD:
            return write_board(lay_out(rules, cards))
        case Format.LIST:
            return format_cards(cards)
        case Format.RECORD:
            return json.dumps(game_record(rules, cards))
        case Format.SOLVITAIRE:
            return write_solvitaire(lay_out(rules, cards))
        case Format.DIGITS:
            return write_digits(cards, rules)
        case Format.PYSOL:
            return _write_pysol(lay_out(rules, cards))


def write_game(game: GivenDeal, format: Format) -> str:
    """Only a board can hold a later position, and only a record the moves."""
    if format is Format.BOARD:
        return write_board(game.position)
    if (cards := game.cards) is None:
        raise BadDealError("This game began in the middle, so it can be written only as a board.")
    if format is Format.RECORD:
        return json.dumps(game_record(game.rules, cards, game.moves))
    return write_deal(game.rules, cards, format)


def write_board(position: Position, unknown: Set[Card] = frozenset()) -> str:
    rules = position.rules
    rows = {"Game": rules.description}
    if position.pass_number > 1:
        rows["Pass"] = str(position.pass_number)
    if position.cards_home:
        rows["Foundations"] = format_cards(position.foundation_tops)
    rows |= {f"Pile {number}": pile for number, pile in enumerate(_piles(position, unknown), 1)}
    rows[rules.spare.title()] = _line(position.stock + position.reserve, unknown)
    if position.waste:
        rows["Waste"] = _line(position.waste, unknown)
    width = max(map(len, rows)) + 1
    return "\n".join(f"{label + ':':{width}} {text}".rstrip() for label, text in rows.items())


def _write_pysol(start: Position) -> str:
    return "\n".join([f"Talon: {format_cards(start.stock + start.reserve)}", *_piles(start)])


def _piles(position: Position, unknown: Set[Card] = frozenset()) -> list[str]:
    pairs = zip(position.piles, position.face_down, strict=True)
    return [_line(pile, unknown, down) for pile, down in pairs]


def _line(cards: Cards, unknown: Set[Card], face_down: int = 0) -> str:
    return " ".join(
        UNKNOWN if card in unknown else f"<{card}>" if depth < face_down else str(card)
        for depth, card in enumerate(cards)
    )
