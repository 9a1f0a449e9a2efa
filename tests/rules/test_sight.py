import random
from dataclasses import astuple

import pytest

from paydirt.rules import DRAW, REDEAL, RULE_SETS, Card, Sight, play_all, rule_set
from tests.support.hiding import deal, random_moves, reorder_unseen, unseen_cards


def cards_in(value):
    if isinstance(value, Card):
        return {value}
    return set().union(*map(cards_in, value)) if isinstance(value, tuple) else set()


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_a_sight_holds_no_unseen_card_and_ignores_their_order(rules):
    dice = random.Random(1)
    for number in range(1, 9):
        start = deal(rules, number)
        moves = random_moves(start, dice.randrange(60), dice)
        position, sight = play_all(start, moves), Sight.of(start, moves)
        assert not cards_in(astuple(sight)) & set(unseen_cards(position))
        assert sight.unseen == len(unseen_cards(position))
        assert Sight.of(reorder_unseen(position, dice)) == sight
        assert Sight.of(sight.imagine()) == sight
        assert sorted(sight.imagine().all_cards()) == sorted(position.all_cards())


def test_the_stock_is_known_once_it_has_been_turned():
    start = deal(rule_set(draw=3), 1)
    assert (Sight.of(start).stock, Sight.of(start).unturned) == ((), 24)
    drawn = Sight.of(start, [DRAW])
    assert (drawn.waste, drawn.stock, drawn.unturned) == (start.stock[:3], (), 21)
    turned = Sight.of(start, [*[DRAW] * 8, REDEAL])
    assert (turned.stock, turned.unturned) == (start.stock, 0)


def test_the_trail_starts_at_the_last_progress():
    sight = Sight.of(deal(rule_set(draw=3), 1), [*[DRAW] * 8, REDEAL, DRAW])
    assert [move for _, move in sight.trail] == [REDEAL, DRAW]
