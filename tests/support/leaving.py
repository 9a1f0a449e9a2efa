"""Planted lines that pass over an obvious move, and what both coaches must say of it."""

from typing import NamedTuple

from paydirt.notation import parse_move
from paydirt.rules import Move, Position, rule_set
from tests.support.games import table


class Case(NamedTuple):
    position: Position
    line: tuple[Move, ...]
    words: str


def case(piles, line, words, draw=1, pass_number=2, **more):
    position = table(rule_set(draw=draw), *piles.split(","), pass_number=pass_number, **more)
    return Case(position, tuple(map(parse_move, line.split())), words)


PASSED_OVER = [
    case(
        "9C/7H, 8S",
        "draw 7D-2",
        "Leave the 7 of hearts: the 8 of spades is needed for the 7 of diamonds.",
        stock="7D",
    ),
    case(
        "9C/7H, 8S",
        "draw 7D-2",
        "Leave the 7 of hearts where it is for now.",
        stock="7D",
        pass_number=1,
    ),
    case("9C/7H, 8S, 8C", "draw 7D-2", "Leave the 7 of hearts where it is for now.", stock="7D"),
    case(
        "9C/KH, 9S, 9H, 9D, 5C, 5S",
        "draw KS-7",
        "Leave the king of hearts: the space is needed for the king of spades.",
        stock="KS",
    ),
    case(
        "9C/7H, 8S",
        "draw 7S-F 8S-F",
        "Leave the 7 of hearts: it would cover the 8 of spades, which goes home first.",
        stock="7S",
        home=(0, 0, 0, 6),
    ),
    case(
        "9C/7H",
        "draw 6S-1",
        "Leave the 7 of hearts: it is needed to take the 6 of spades.",
        stock="6S",
        home=(0, 0, 6, 0),
    ),
    case("8S", "redeal draw 7D-1", "Leave the ace of clubs where it is for now.", waste="7D AC"),
    case(
        "8S",
        "draw redeal draw draw 7D-1",
        "Leave the ace of clubs: taking it now would put the 7 of diamonds out of reach.",
        draw=3,
        waste="9C 9D 9H 9S AC",
        stock="7D TC TD",
    ),
    case(
        "9C/7H, 8S, 9D/4H, 5S",
        "draw",
        "Leave the 7 of hearts where it is for now. Leave the 4 of hearts too.",
        stock="KD",
    ),
    case("9C/7H, 8S, AC", "AC-F", ""),
]
