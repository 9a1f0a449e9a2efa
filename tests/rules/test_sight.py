import random
from dataclasses import astuple, replace

import pytest

from paydirt.notation import parse_cards, parse_move
from paydirt.rules import (
    DRAW,
    PACK,
    REDEAL,
    RULE_SETS,
    BadDealError,
    Card,
    Sight,
    checked_position,
    play_all,
    rule_set,
)
from tests.support.games import table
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
    assert (Sight.of(start).stock, Sight.of(start).unturned) == ((None,) * 24, 24)
    drawn = Sight.of(start, [DRAW])
    assert (drawn.waste, drawn.stock, drawn.unturned) == (start.stock[:3], (None,) * 21, 21)
    turned = Sight.of(start, [*[DRAW] * 8, REDEAL])
    assert (turned.stock, turned.unturned) == (start.stock, 0)


def test_the_trail_starts_at_the_last_progress():
    sight = Sight.of(deal(rule_set(draw=3), 1), [*[DRAW] * 8, REDEAL, DRAW])
    assert [move for _, move in sight.trail] == [REDEAL, DRAW]


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_any_cards_can_be_unknown_and_each_guess_at_them_is_possible(rules):
    dice = random.Random(2)
    for number in range(1, 21):
        start = deal(rules, number)
        position = play_all(start, random_moves(start, dice.randrange(120), dice))
        in_play = [card for card in PACK if card.rank > position.foundations[card.suit]]
        unknown = set(dice.sample(in_play, dice.choice([1, 2, 8, 20])))
        sight = Sight.hiding(position, unknown)
        sight.check()
        assert (set(sight.unseen_cards), sight.unseen) == (unknown, len(unknown))
        assert not cards_in(astuple(sight)) & unknown
        guesses = {checked_position(sight.imagine(dice)) for _ in range(4)}
        assert {Sight.hiding(guess, unknown) for guess in guesses} == {sight}
        assert len(guesses) > 1 or len(unknown) < 20


def test_a_sight_from_outside_is_checked():
    sight = Sight.of(deal(rule_set(), 1))
    with pytest.raises(BadDealError, match="51 cards"):
        replace(sight, stock=sight.stock[1:]).check()
    with pytest.raises(BadDealError, match="more than once: JH"):
        replace(sight, stock=(*sight.piles[0], *sight.stock[1:])).check()


def test_a_run_that_no_unknown_card_completes_is_refused():
    position = table(rule_set(), "KS KH", "QH", "KC", "KD", home=(12, 12, 11, 12))
    with pytest.raises(BadDealError, match="complete the runs"):
        Sight.hiding(position, parse_cards("KH")).check()


def test_a_sight_knows_which_moves_show_a_card_or_need_a_guess():
    position = table(rule_set(), "KC", "KH / QH", "KS", "KD", home=(12, 12, 11, 12))
    sight = Sight.hiding(position, parse_cards("KH KS"))
    moves = list(map(parse_move, ["KC-F", "QH-1", "QH-3", "KS-F"]))
    assert list(map(sight.depends_on_a_guess, moves)) == [False, False, True, True]
    assert list(map(sight.shows_a_card, moves[:2])) == [False, True]
    assert sight.after(moves[1]).piles[:3] == (parse_cards("KC QH"), (None,), (None,))
