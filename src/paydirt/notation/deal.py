"""What reading a deal file gives."""

from typing import NamedTuple

from paydirt.rules import Card, Cards, Move, Position, RuleSet, Sight, lay_out, play_all
from paydirt.words import Message


class GivenDeal(NamedTuple):
    """A position as a file gave it, and the legal moves that a game record adds."""

    start: Position
    moves: tuple[Move, ...] = ()
    line: int = 1  # where it begins in its file
    # The cards that the file left unknown. They stand in its `??` places in no true order.
    unknown: frozenset[Card] = frozenset()

    @property
    def rules(self) -> RuleSet:
        return self.start.rules

    @property
    def position(self) -> Position:
        """The position after the moves."""
        return play_all(self.start, self.moves)

    @property
    def sight(self) -> Sight:
        return Sight.hiding(self.position, self.unknown)

    @property
    def cards(self) -> Cards | None:
        """The pack in deal list order, or None if the file began in the middle of a game."""
        cards = tuple(self.start.all_cards())
        return cards if lay_out(self.rules, cards) == self.start else None


class Refusal(NamedTuple):
    """A part of a file that is not a deal, and why."""

    line: int
    reason: str

    @property
    def words(self) -> Message:
        return Message("on_line", "Line {line}: {reason}", line=self.line, reason=self.reason)

    def __str__(self) -> str:
        return str(self.words)
