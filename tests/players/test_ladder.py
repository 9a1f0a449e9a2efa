import random
from itertools import groupby

import pytest

from paydirt.players.ladder.driver import Rung, count_wins, play_game
from paydirt.rules import (
    RULE_SETS,
    CardMove,
    Position,
    foundation_moves,
    play,
    play_all,
    rule_set,
)
from tests.support.hiding import deal, random_moves, unseen_cards

every_rule_set = pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
every_rung = pytest.mark.parametrize("rung", Rung)
HIDING = {name: rules for name, rules in RULE_SETS.items() if rules.face_down}


def after_random_moves(position, count, dice):
    return play_all(position, random_moves(position, count, dice))


def with_cards_mixed(position, cards, dice):
    swap = dict(zip(cards, dice.sample(cards, len(cards)), strict=True))
    return position._replace(
        piles=tuple(tuple(swap.get(card, card) for card in pile) for pile in position.piles),
        stock=tuple(swap.get(card, card) for card in position.stock),
    )


@every_rule_set
@every_rung
def test_games_from_any_position_are_legal_and_counted_truly(rules, rung):
    for seed in range(25):
        start = after_random_moves(deal(rules, seed + 1), 2 * seed, random.Random(seed))
        end = play_all(start, play_game(start, rung, seed))
        assert count_wins(start, rung, 1, seed) == end.is_won
        assert not foundation_moves(end)


@pytest.mark.parametrize("rules", HIDING.values(), ids=HIDING)
@every_rung
def test_a_move_does_not_depend_on_cards_that_are_yet_unseen(rules, rung):
    for seed in range(40):
        dice, start = random.Random(seed), deal(rules, seed + 1)
        moves = play_game(start, rung, seed)
        made = dice.randint(0, min(len(moves), 40))
        mixed = with_cards_mixed(start, unseen_cards(play_all(start, moves[:made])), dice)
        assert play_game(mixed, rung, seed)[: made + 1] == moves[: made + 1]


@every_rule_set
@every_rung
def test_a_game_never_goes_round_in_circles(rules, rung):
    for seed in range(15):
        position = deal(rules, seed + 1)
        moves = play_game(position, rung, seed)
        tables = []
        for move in moves:
            position = play(position, move)
            if isinstance(move, CardMove):
                tables.append((position.piles, position.foundations))
        assert len(set(tables)) == len(tables)
        assert len(moves) < 300


@pytest.mark.parametrize("rung", [Rung.SENSIBLE, Rung.THOUGHTFUL])
def test_one_fruitless_round_of_the_stock_ends_a_game(rung):
    for number in range(1, 40):
        start = deal(rule_set(), number)
        moves = play_game(start, rung)
        end = play_all(start, moves)
        *_, (is_card_move, last) = (
            (key, list(run)) for key, run in groupby(moves, lambda m: isinstance(m, CardMove))
        )
        assert is_card_move or len(last) <= len(end.stock) + len(end.waste) + 1


def test_a_seed_repeats_a_game_and_other_seeds_vary_it():
    start = deal(rule_set(), 1)
    seeds = (0, 1, 2, 3, -1, 2**70)
    games = [play_game(start, Rung.CARELESS, seed) for seed in seeds]
    assert games == [play_game(start, Rung.CARELESS, seed) for seed in seeds]
    assert len(set(games)) > len(seeds) / 2


@every_rung
def test_a_won_game_needs_no_move(rung):
    won = Position(rule_set(), ((),) * 7, (0,) * 7, (13,) * 4)
    assert play_game(won, rung) == ()
    assert count_wins(won, rung, 5) == 5


@pytest.mark.parametrize("game", ["klondike", "northwest-territory", "flower-garden"])
def test_looking_ahead_wins_more(game):
    deals = [deal(rule_set(game), number) for number in range(1, 301)]
    careless = sum(count_wins(start, Rung.CARELESS, 1) for start in deals)
    thoughtful = sum(count_wins(start, Rung.THOUGHTFUL, 1) for start in deals)
    assert thoughtful > 1.2 * careless + 2
