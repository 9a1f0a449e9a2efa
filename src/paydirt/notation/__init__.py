"""Text in and out: cards, moves and deal files."""

from paydirt.notation.deal import GivenDeal, Refusal
from paydirt.notation.numbers import DealNumber, parse_number
from paydirt.notation.picture import draw_table
from paydirt.notation.reading import read_deal, read_deals
from paydirt.notation.record import game_record
from paydirt.notation.steps import write_steps
from paydirt.notation.text import UnreadableError, format_cards, parse_card, parse_cards, parse_move
from paydirt.notation.writing import Format, write_board, write_deal, write_game

__all__ = [
    "DealNumber",
    "Format",
    "GivenDeal",
    "Refusal",
    "UnreadableError",
    "draw_table",
    "format_cards",
    "game_record",
    "parse_card",
    "parse_cards",
    "parse_move",
    "parse_number",
    "read_deal",
    "read_deals",
    "write_board",
    "write_deal",
    "write_game",
    "write_steps",
]
