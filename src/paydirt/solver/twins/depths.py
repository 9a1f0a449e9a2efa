"""The piles' part of a key: how far each has been dug into."""

from typing import NamedTuple

from paydirt.compiled.twin_sets import NUMBERS
from paydirt.rules import KING, Cards, Position, RuleSet, builds_on
from paydirt.solver.twins import PAIRED_DEPTHS


class Depth(NamedTuple):
    buried: int
    resting: int
    squared: int  # the depth, for the priority


class Resting(NamedTuple):
    """A card that lies neither on a parent nor rightly in a space."""

    number: int
    step: int  # what its field loses when it leaves
    uncovers: int  # the run that it lies on
    next_resting: int  # that run's deepest card, if it rests too


class Field(NamedTuple):
    """A number in the key, for one pile or for two."""

    depths: list[Depth]  # what each of its values means
    resting: list[Resting]


def fields_of(position: Position, room: int) -> list[Field]:
    """A field for each pile, unless they need more bits than there is room for."""
    piles = zip(position.piles, position.face_down, strict=True)
    fields = [_field_of(position.rules, pile, face_down) for pile, face_down in piles]
    depths = [len(field.resting) for field in fields]
    if sum(depth.bit_length() for depth in depths) <= room or not {*PAIRED_DEPTHS} <= {*depths}:
        return fields
    low, high = (fields[depths.index(depth)] for depth in PAIRED_DEPTHS)
    return [field for field in fields if field not in (low, high)] + [_paired(low, high)]


def _field_of(rules: RuleSet, pile: Cards, face_down: int) -> Field:
    field = Field([Depth(0, 0, 0)], [])
    buried = run = resting = 0
    for index, card in enumerate(pile):
        number = NUMBERS[card]
        if index == 0:
            rests = rules.kings_only and card.rank != KING
        else:
            rests = index <= face_down or not builds_on(rules, card, pile[index - 1])
        if rests:
            field.resting.append(Resting(number, 1, run, resting))
            buried, run, resting = buried | run, 0, 1 << number
            field.depths.append(Depth(buried, resting, len(field.resting) ** 2))
        run |= 1 << number
    return field


def _paired(low: Field, high: Field) -> Field:
    # The two piles share no card, so adding their sets joins them.
    depths = [
        Depth(*map(sum, zip(one, other, strict=True)))
        for one in high.depths
        for other in low.depths
    ]
    high_resting = [card._replace(step=len(low.depths)) for card in high.resting]
    return Field(depths, low.resting + high_resting)
