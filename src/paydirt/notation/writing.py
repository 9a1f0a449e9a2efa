"""Deals as text, in every format that `read_deals` reads."""

import json
from enum import StrEnum

from paydirt.notation.board import write_board, write_pysol
from paydirt.notation.digits import write_digits
from paydirt.notation.record import game_record
from paydirt.notation.solvitaire import write_solvitaire
from paydirt.notation.text import format_cards
from paydirt.rules import Cards, RuleSet, lay_out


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
            return write_pysol(lay_out(rules, cards))
