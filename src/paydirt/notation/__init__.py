"""Text in and out: cards, moves and deal files."""

from paydirt.notation.text import UnreadableError, format_cards, parse_card, parse_cards, parse_move

__all__ = ["UnreadableError", "format_cards", "parse_card", "parse_cards", "parse_move"]
