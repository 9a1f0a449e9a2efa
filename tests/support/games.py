"""Positions and random games for tests."""

import random

from paydirt.notation import parse_cards
from paydirt.rules import Position, lay_out, legal_moves, play, rule_set, shuffle

WORKED_DEAL = (
    "AH  3C 8S  4D 5S 9D  6C 7C 8C 4C  9C JC QC KD 7H  KC AD 2D 3D 5D 2S  6D 7D 8D TD JD QD TC  "
    "2H AC 2C 5C 3H 4H 5H 6H 8H 9H TH JH QH KH AS 3S 4S 6S 7S 9S TS JS QS KS"
)


def worked_opening(rules=None):
    return lay_out(rules or rule_set(), parse_cards(WORKED_DEAL))


def table(rules, *piles, home=(0, 0, 0, 0), pass_number=1, **spares):
    """A position from text. In a pile, the cards before a `/` are face down."""
    piles += ("",) * (len(rules.piles) - len(piles))
    return Position(
        rules,
        tuple(parse_cards(pile.replace("/", " ")) for pile in piles),
        tuple(len(parse_cards(pile.rpartition("/")[0])) for pile in piles),
        home,
        pass_number=pass_number,
        **{name: parse_cards(cards) for name, cards in spares.items()},
    )


def random_game(rules, seed, length):
    """The positions of a game of random legal moves, from the deal on."""
    chance = random.Random(seed)
    position = lay_out(rules, shuffle(seed + 1))
    yield position
    for _ in range(length):
        if not (moves := legal_moves(position)):
            return
        position = play(position, chance.choice(moves))
        yield position
