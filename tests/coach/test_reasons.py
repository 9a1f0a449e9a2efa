"""Every sentence that the coach can say is checked against the table, by its meaning."""

import random
import re
from itertools import takewhile
from types import SimpleNamespace

import pytest

from paydirt.coach.reasons import reason_for
from paydirt.rules import (
    DRAW,
    PACK,
    REDEAL,
    TABLE_RULE_SETS,
    CardMove,
    StockMove,
    foundation_moves,
    legal_moves,
    play,
    playable_spares,
)
from tests.support.coaching import easy_game, hints_from

BY_NAME = {card.name: card for card in PACK}
A_CARD = re.compile("|".join(BY_NAME))


def in_view(position):
    piles = zip(position.piles, position.face_down, strict=True)
    face_up = {card for pile, hidden in piles for card in pile[hidden:]}
    return face_up | {*position.waste[-1:], *position.reserve, *position.foundation_tops}


def exposed(position):
    return {pile[-1] for pile in position.piles if pile} | set(playable_spares(position))


def spaces(position):
    return position.piles.count(())


def landings(position, line):
    """Each card that a line puts on the tableau, with the card that it lands on, if any."""
    for move in line:
        if isinstance(move, CardMove) and move.pile is not None:
            yield move.card, next(reversed(position.piles[move.pile]), None)
        position = play(position, move)


def turns_up(m):
    return sum(m.after.face_down) == sum(m.before.face_down) - 1


def from_the_tallest_pile(m):
    (source,) = (pile for pile in m.before.piles if m.move.card in pile)
    return all(len(pile) < len(source) for pile in m.before.piles if pile != source)


def uncovers(m, card):
    return card in exposed(m.after) - exposed(m.before)


def turns_before_a_card(m):
    return list(takewhile(lambda move: isinstance(move, StockMove), m.line))


def goes_home(m):
    return m.after.cards_home == m.before.cards_home + 1


MEANINGS = {
    "Wins the game.": lambda m: m.after.is_won,
    "Turns up a card.": turns_up,
    "Turns up a card in the tallest pile.": lambda m: turns_up(m) and from_the_tallest_pile(m),
    "Turns up the last face-down card of the tableau.": lambda m: (
        turns_up(m) and not any(m.after.face_down)
    ),
    "Starts a foundation.": lambda m: m.after.foundations.count(0) < m.before.foundations.count(0),
    "Builds up its foundation.": goes_home,
    "Lets the X follow it home.": lambda m, card: (
        goes_home(m) and (card, None) in {*foundation_moves(m.after), *m.line[1:]}
    ),
    "Clears a space.": lambda m: spaces(m.after) > spaces(m.before),
    "Clears a space for the X.": lambda m, card: (
        spaces(m.after) > spaces(m.before) and (card, None) in landings(m.after, m.line[1:])
    ),
    "Fills a space.": lambda m: not m.before.piles[m.move.pile],
    "Builds down the tableau.": lambda m: m.before.piles[m.move.pile],
    "Frees the X for its foundation.": lambda m, card: (
        uncovers(m, card) and (card, None) in foundation_moves(m.after)
    ),
    "Frees the X, which has a place to go.": lambda m, card: (
        uncovers(m, card) and any(move[0] == card for move in legal_moves(m.after))
    ),
    "Uncovers the X.": uncovers,
    "Uncovers the X to take the X.": lambda m, parent, card: (
        uncovers(m, parent) and (card, parent) in landings(m.after, m.line[1:])
    ),
    "Brings the X into play.": lambda m, card: uncovers(m, card) and card in m.after.reserve,
    "Makes a place for the X.": lambda m, card: (
        uncovers_a_parent(m) and (card, m.move.card) in landings(m.after, m.line[1:])
    ),
    "Makes a place for a card still to come.": lambda m: (
        uncovers_a_parent(m)
        and any(parent == m.move.card for _, parent in landings(m.after, m.line[1:]))
    ),
    "Brings a card back to build on.": lambda m: m.after.cards_home < m.before.cards_home,
    "Takes a card out of the waste.": lambda m: len(m.after.waste) < len(m.before.waste),
    "Brings up a card worth playing.": lambda m: m.line[1].card == m.after.waste[-1],
    "A card worth playing is N draws away.": lambda m, draws: (
        turns_before_a_card(m) == [DRAW] * draws
    ),
    "A card worth playing comes up on the next pass.": lambda m: (
        turns_before_a_card(m).count(REDEAL) == 1
    ),
    "Shows what the stock has next.": lambda m: m.move is DRAW,
    "Starts another pass.": lambda m: m.move is REDEAL,
}


def uncovers_a_parent(m):
    """The moved card is a new place in the tableau, and not one that was there all along."""
    tops = [{pile[-1] for pile in each.piles if pile} for each in (m.before, m.after)]
    return m.move.card in tops[1] - tops[0]


def cards_named(reason):
    return [BY_NAME[name] for name in A_CARD.findall(reason)]


def check(position, line, reason):
    named = cards_named(reason)
    assert set(named) <= in_view(position), reason
    sentence = A_CARD.sub("X", reason)
    numbers = list(map(int, re.findall(r"\d+", sentence)))
    moment = SimpleNamespace(
        before=position, after=play(position, line[0]), move=line[0], line=line
    )
    assert MEANINGS[re.sub(r"\d+", "N", sentence)](moment, *named, *numbers), (position, reason)
    assert len(reason) <= 70


@pytest.mark.parametrize("rules", TABLE_RULE_SETS, ids=lambda rules: rules.name)
def test_reasons_are_true_and_name_no_hidden_card(rules):
    dice = random.Random(rules.name)
    for index in range(2):
        walk = list(hints_from(easy_game(rules, index).start))
        line = [hint.move for _, hint in walk]
        for made, (position, hint) in enumerate(walk):
            assert set(cards_named(hint.reason)) <= in_view(position)
            # A fair hint or a guess has no line behind it, and may be any move.
            for moves in (line[made:], [dice.choice(legal_moves(position))]):
                check(position, moves, reason_for(position, moves))
