"""Positions as people type them, and as other solvers print them, following their source."""

import json
import random
from itertools import zip_longest

from paydirt.notation import Format, write_deal
from paydirt.rules import Card, Suit, lay_out, legal_moves, play, shuffle

CLUBS_DIAMONDS_SPADES_HEARTS = [Suit(suit) for suit in (0, 1, 3, 2)]


def random_game(rules, seed, length=120):
    dice, position, moves = random.Random(seed), lay_out(rules, shuffle(seed)), []
    while len(moves) < length and (choices := legal_moves(position)):
        moves.append(choices[0] if dice.random() < 0.5 else dice.choice(choices))
        position = play(position, moves[-1])
    return position, tuple(moves)


def spaced(cards):
    return " ".join(map(str, cards))


def ten(card):
    return str(card).replace("T", "10")


def marked(position, down, up="{}", name=str):
    return [
        [(down if depth < count else up).format(name(card)) for depth, card in enumerate(pile)]
        for pile, count in zip(position.piles, position.face_down, strict=True)
    ]


def rows_of(columns):
    return list(zip_longest(*columns, fillvalue=""))


def in_columns(columns, width=3):
    return ["".join(f"{cell:{width}}" for cell in row).rstrip() for row in rows_of(columns)]


def spares(position):
    return position.stock + position.reserve


def typed_in_columns(start):
    return "\n".join([*in_columns(marked(start, "{}")), "", spaced(spares(start))])


def spreadsheet(start, delimiter=","):
    rows = [*rows_of(marked(start, "{}", name=ten)), map(ten, spares(start))]
    return "\n".join(map(delimiter.join, rows))


def labelled_columns(position):
    """With a row of the piles' numbers, and a label on everything else."""
    numbers = "".join(f"{number:<5}" for number in range(1, len(position.piles) + 1))
    lines = [
        f"Foundations: {spaced(position.foundation_tops)}",
        numbers,
        *in_columns(marked(position, "<{}>"), 5),
        f"Stock: {spaced(spares(position))}",
        f"Waste: {spaced(position.waste)}",
    ]
    return "\n".join(lines)


def foundation(position, suit):
    return [Card(rank + 1, suit) for rank in range(position.foundations[suit])]


def klondike_solver(position):
    """`Solitaire::GameDiagram`."""
    homes = [foundation(position, suit) for suit in CLUBS_DIAMONDS_SPADES_HEARTS]
    others = [position.waste, position.stock[::-1], *homes]
    waste, *rest = ([f"{card} " for card in cards] for cards in others)
    places = [waste, *marked(position, "-{}", "{} "), *rest]
    lines = [f"{number:2}: {''.join(reversed(words))}" for number, words in enumerate(places)]
    return "\n".join([*lines, "Minimum Moves Needed: 85"])


def klondike_solver_pysol(position):
    """`Solitaire::GameDiagramPysol`."""
    ranks = {suit.name[0]: "0A23456789TJQK"[position.foundations[suit]] for suit in Suit}
    lines = [
        f"Foundations: {' '.join(f'{suit}-{ranks[suit]}' for suit in 'HCDS')}",
        f"Talon: {spaced([*position.waste[::-1], '==>', *position.stock, '<=='])}",
        *(spaced([":", *pile]) for pile in marked(position, "<{}>")),
    ]
    return "\n".join(lines)


def minimal_klondike(position):
    """`Board.ToString`."""

    def sevens(words):
        return ["".join(words[at : at + 7]) for at in range(0, len(words), 7)]

    homes = [foundation(position, suit) for suit in CLUBS_DIAMONDS_SPADES_HEARTS]
    lines = [
        "  A        B  C  D  E",
        "".join(f" {spaced(cards[-1:]):2}" for cards in (position.waste, (), (), *homes)),
        "  F  G  H  I  J  K  L",
        *in_columns(marked(position, " {}", "+{}")),
        " " * 21,
        *sevens([f" {card}" for card in position.stock]),
        *sevens([f"+{card}" for card in position.waste[-2::-1]]),
    ]
    return "\n".join(lines)


def solvitaire_table(position, down="{}"):
    """`state_printer::print`, which hides a face-down card as ## if it knows that it is one."""

    def section(name, piles):
        rows = rows_of([list(pile) or ["[]"] for pile in piles])
        return [f"--- {name} ".ljust(25, "-"), *("\t".join(row).rstrip("\t") for row in rows)]

    lines = [
        *section("Foundations", (map(ten, foundation(position, suit)[-1:]) for suit in Suit)),
        *section("Tableau Piles", marked(position, down, name=ten)),
        *section("Stock | Waste", [map(ten, position.stock[::-1]), map(ten, position.waste)]),
        "=" * 35,
    ]
    return "\n".join(lines)


def command_line(start):
    digits = write_deal(start.rules, tuple(start.all_cards()), Format.DIGITS)
    return f"KlondikeSolver.exe /D {digits} /DC {start.rules.draw} /MOVES"


def indented(text):
    return json.dumps(json.loads(text), indent=2)
