"""Deals for the table's tests: some with a winning line, others arranged to show one thing."""

import json
from pathlib import Path
from typing import NamedTuple

from paydirt.game import Game
from paydirt.rules import PACK, RULE_SETS, RuleSet, lay_out, rule_set, shuffle

OPENING = (
    "AH  3C 8S  4D 5S 9D  6C 7C 8C 4C  9C JC QC KD 7H  KC AD 2D 3D 5D 2S  6D 7D 8D TD JD QD TC  "
    "2H AC 2C 5C 3H 4H 5H 6H 8H 9H TH JH QH KH AS 3S 4S 6S 7S 9S TS JS QS KS"
)
"""Klondike, which opens AH-F, 7H-2, KD-1, 8S-3, draw, 2H-F."""


class Win(NamedTuple):
    rules: RuleSet
    number: int
    moves: list[str]

    @property
    def wish(self):
        rules = self.rules
        passes = rules.passes or "unlimited"
        return {"game": rules.game, "draw": rules.draw, "passes": passes, "number": self.number}

    def moves_to_finish(self):
        """The line as far as the first offer to finish."""
        game = Game(lay_out(self.rules, shuffle(self.number)))
        while not game.can_finish:
            game = game.play(self.moves[game.move_count])
        return self.moves[: game.move_count]


# Lines that the solver found, stored so that these tests need not wait for it to compile.
_STORED = json.loads((Path(__file__).parents[1] / "data" / "wins.json").read_text("utf-8"))
WINS = {
    name: Win(RULE_SETS[name], int(win["number"]), win["moves"].split())
    for name, win in _STORED.items()
}


def arranged(game, tops, spare=""):
    """A deal with these exposed cards, and these first in the stock or reserve. `-` is any card."""
    sizes, tops, spare = rule_set(game).piles, tops.split(), spare.split()
    wanted = [
        card for size, top in zip(sizes, tops, strict=True) for card in ("-",) * (size - 1) + (top,)
    ]
    wanted += spare + ["-"] * (len(PACK) - len(wanted) - len(spare))
    others = (str(card) for card in PACK if str(card) not in wanted)
    return " ".join(next(others) if card == "-" else card for card in wanted)


def tallest_pile(game):
    """A deal, and the moves that build its last pile from a king down to an ace."""
    rules = rule_set(game)
    run = ["QH", "JS", "TH", "9S", "8H", "7S", "6H", "5S", "4H", "3S", "2H", "AS"]
    cards = arranged(game, "- " * (len(rules.piles) - 1) + "KS", " ".join(run))
    drawing = ["draw"] if rules.has_stock else []
    return cards, [move for card in run for move in (*drawing, f"{card}-{len(rules.piles)}")]


NO_MOVES = arranged("klondike", "KC KD KH KS 9C 9D 9S", "- " * 23 + "5C")
"""With one pass, stuck once the stock is drawn."""
