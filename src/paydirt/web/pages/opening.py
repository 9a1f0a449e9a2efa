"""The worked opening on Klondike's page. The rules play it, so it cannot disagree with them."""

from typing import NamedTuple

from paydirt.notation import parse_cards, parse_move
from paydirt.rules import Card, Position, Scoring, lay_out, play, rule_set, score

CARDS = (
    "AH 3C 8S 4D 5S 9D 6C 7C 8C 4C 9C JC QC KD 7H KC AD 2D 3D 5D 2S 6D 7D 8D TD JD QD TC"
    " 2H AC 2C 5C 3H 4H 5H 6H 8H 9H TH JH QH KH AS 3S 4S 6S 7S 9S TS JS QS KS"
)

# A move, the cards to look at after it, a title and the reason.
_SCRIPT = (
    (
        "AH-F",
        "AH",
        "The ace goes up",
        "An ace is no use in the tableau. Pile 1 is now a space, and takes only a king.",
    ),
    (
        "7H-2",
        "7H KD",
        "Red 7 on black 8",
        "The 7 of hearts leaves pile 5, and the card beneath turns up: the king of diamonds.",
    ),
    (
        "KD-1",
        "KD QC",
        "The king takes the space",
        "It comes off a tall pile, and the queen of clubs turns up in its place.",
    ),
    (
        "8S-3",
        "8S 7H 3C",
        "A run moves as one",
        "The 8 of spades carries its 7 to the red 9, and the 3 of clubs turns up.",
    ),
    (
        "draw",
        "2H",
        "Draw from the stock",
        "The next card is turned onto the waste, where it is in play: the 2 of hearts.",
    ),
    (
        "2H-F",
        "2H",
        "The 2 follows its ace",
        "Your turn. One move on the table would turn up another card. Can you see it?",
    ),
)


class Lesson(NamedTuple):
    position: Position
    marked: tuple[Card, ...]
    title: str
    reason: str

    def score(self, scoring: str) -> int | None:
        return score(self.position, Scoring(scoring))


def worked_opening() -> list[Lesson]:
    """The deal, and the position after each move."""
    position = lay_out(rule_set(), parse_cards(CARDS))
    steps = [Lesson(position, (), "The deal", "Look over all seven piles before you touch a card.")]
    for move, marked, title, reason in _SCRIPT:
        position = play(position, parse_move(move))
        steps.append(Lesson(position, parse_cards(marked), title, reason))
    return steps
