"""Why a move is worth making, in one short sentence that is true and names only cards in view."""

from collections.abc import Sequence
from functools import cached_property
from itertools import takewhile

from paydirt.coach.plan import is_home
from paydirt.rules import (
    ACE,
    DRAW,
    FOUNDATION,
    REDEAL,
    Card,
    CardMove,
    Cards,
    Move,
    Position,
    Spare,
    StockMove,
    goes_home,
    play,
)


def reason_for(position: Position, line: Sequence[Move], guessed: Cards = ()) -> str:
    """The reason for the first move of a line. The moves after it, if any, show its purpose.

    Nothing is said of the cards whose places are only `guessed`.
    """
    move = line[0]
    if isinstance(move, StockMove):
        return _reason_to_turn(line)
    return _CardPlay(position, move, line[1:], guessed).reason()


def _reason_to_turn(line: Sequence[Move]) -> str:
    turns = list(takewhile(lambda move: isinstance(move, StockMove), line))
    if len(turns) == len(line):
        return "Shows what the stock has next." if line[0] is DRAW else "Starts another pass."
    if REDEAL in turns:
        return "A card worth playing comes up on the next pass."
    if len(turns) == 1:
        return "Brings up a card worth playing."
    return f"A card worth playing is {len(turns)} draws away."


class _CardPlay:
    """A card move, and what can be said for it. Each claim is None where it would be false."""

    def __init__(
        self, before: Position, move: CardMove, later: Sequence[Move], guessed: Cards
    ) -> None:
        self.guessed = guessed
        self.before = before
        self.after = play(before, move)
        self.card, self.target = move
        self.later = [move for move in later if isinstance(move, CardMove)]
        piles = enumerate(before.piles)
        self.source = next((number for number, pile in piles if self.card in pile), None)

    def reason(self) -> str:
        return (
            self._wins()
            or self._turns_up()
            or self._starts_foundation()
            or self._clears_space()
            or self._frees()
            or self._makes_place()
            or self._uncovers()
            or self._builds()
        )

    def _wins(self) -> str | None:
        return "Wins the game." if self.after.is_won else None

    def _turns_up(self) -> str | None:
        if self.source is None or self.after.face_down == self.before.face_down:
            return None
        if not any(self.after.face_down):
            return "Turns up the last face-down card of the tableau."
        *_, second, tallest = sorted(map(len, self.before.piles))
        hides_most = self.before.face_down[self.source] == max(self.before.face_down)
        if hides_most and len(self.before.piles[self.source]) == tallest > second:
            return "Turns up a card in the tallest pile."
        return "Turns up a card."

    def _starts_foundation(self) -> str | None:
        if self.target is FOUNDATION and self.card.rank == ACE:
            return "Starts a foundation."
        return None

    def _clears_space(self) -> str | None:
        if self.source is None or self.after.piles[self.source]:
            return None
        if self.target is not FOUNDATION and not self.before.piles[self.target]:
            return None  # it only trades one space for another
        filler = next((card for card, pile in self.later if pile == self.source), None)
        if filler and self._in_view(filler):
            return f"Clears a space for the {filler.name}."
        return "Clears a space."

    def _frees(self) -> str | None:
        card = self._uncovered
        if card is None:
            return None
        if goes_home(self.after, card):
            return f"Frees the {card.name} for its foundation."
        if self.later and self.later[0].card == card:
            return f"Frees the {card.name}, which has a place to go."
        return None

    def _makes_place(self) -> str | None:
        if self.target is FOUNDATION:
            for follower, target in self.later[:1]:
                follows = target is FOUNDATION and follower.suit == self.card.suit
                if follows and self._in_view(follower):
                    return f"Lets the {follower.name} follow it home."
            return None
        if self.source is not None:
            return None  # that place was already in the tableau
        guest = self._next_onto(self.target)
        if guest is None:
            return None
        named = f"the {guest.name}" if self._in_view(guest) else "a card still to come"
        return f"Makes a place for {named}."

    def _uncovers(self) -> str | None:
        card = self._uncovered
        if card is None:
            return None
        if self.source is None:
            return f"Brings the {card.name} into play."
        guest = self._next_onto(self.source)
        if guest and self._in_view(guest):
            return f"Uncovers the {card.name} to take the {guest.name}."
        return f"Uncovers the {card.name}."

    def _builds(self) -> str:
        if self.target is FOUNDATION:
            return "Builds up its foundation."
        if is_home(self.before, self.card):
            return "Brings a card back to build on."
        if self.card in self.before.waste:
            return "Takes a card out of the waste."
        return "Builds down the tableau." if self.before.piles[self.target] else "Fills a space."

    @cached_property
    def _uncovered(self) -> Card | None:
        """The face-up card that this move brings to the top of its pile or the end of the fan."""
        if self.source is not None:
            cards = self.after.piles[self.source][-1:]
        elif self.before.rules.spare is Spare.FAN and self.card in self.before.reserve:
            cards = self.after.reserve[:1]
        else:
            return None
        return cards[0] if cards and self._in_view(cards[0]) else None

    def _next_onto(self, pile: int) -> Card | None:
        """The card that the line puts on this pile's top card, before anything leaves the pile."""
        for card, target in self.later:
            if card in self.after.piles[pile]:
                return None
            if target == pile:
                return card
        return None

    def _in_view(self, card: Card) -> bool:
        piles = zip(self.before.piles, self.before.face_down, strict=True)
        face_up = (each for pile, hidden in piles for each in pile[hidden:])
        shown = (*face_up, *self.before.waste[-1:], *self.before.reserve)
        return card in shown and card not in self.guessed
