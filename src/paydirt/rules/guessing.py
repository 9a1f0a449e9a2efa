"""Putting cards in the places whose card is unknown, so that the piles could have been built."""

from collections.abc import Iterator, Sequence

from paydirt.rules.cards import Card
from paydirt.rules.engine import builds_on
from paydirt.rules.errors import BadDealError
from paydirt.rules.rule_sets import RuleSet

# Long unknown runs that cannot all be built would otherwise take for ever to refuse.
_MOST_TRIES = 50_000


def fill_runs(
    rules: RuleSet, piles: list[list[Card | None]], face_down: Sequence[int], unseen: list[Card]
) -> None:
    """Move cards from `unseen` to the unknown places of built runs, trying the earlier ones first.

    Cards that were dealt where they lie can be anything, so their places are left.
    """
    # From this depth on, a pile's cards can only have been built there.
    built = [
        down + 1 if rules.face_down else dealt
        for down, dealt in zip(face_down, rules.piles, strict=True)
    ]
    places = [
        (pile, depth, first)
        for pile, first in zip(piles, built, strict=True)
        if len(pile) > first
        for depth in range(first - 1, len(pile))
        if pile[depth] is None
    ]
    if not _fill(rules, places, unseen, iter(range(1, _MOST_TRIES))):
        raise BadDealError.because(
            "runs_cannot_be_built", "No way was found for the unknown cards to complete the runs."
        )


def _fill(
    rules: RuleSet,
    places: list[tuple[list[Card | None], int, int]],
    unseen: list[Card],
    tries: Iterator[int],
) -> bool:
    if not places:
        return True
    pile, depth, first = places[0]
    parent = pile[depth - 1] if depth >= first else None
    child = pile[depth + 1] if depth + 1 < len(pile) else None
    for index, card in enumerate(tuple(unseen)):
        if parent and not builds_on(rules, card, parent):
            continue
        if child and not builds_on(rules, child, card):
            continue
        pile[depth] = unseen.pop(index)
        if next(tries, None) and _fill(rules, places[1:], unseen, tries):
            return True
        pile[depth] = None
        unseen.insert(index, card)
    return False
