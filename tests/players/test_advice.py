import random

import pytest

from paydirt.notation import parse_card, parse_move
from paydirt.players import suggest, would_play
from paydirt.players.expert import advice
from paydirt.players.expert.driver import plan
from paydirt.rules import (
    DRAW,
    PACK,
    RULE_SETS,
    IllegalMoveError,
    Position,
    Sight,
    play,
    play_all,
    rule_set,
)
from tests.support.hiding import deal, random_moves, reorder_unseen

pytestmark = pytest.mark.usefixtures("small_budget")
HIDING = {name: rules for name, rules in RULE_SETS.items() if rules.face_down}


def klondike(piles, foundations):
    """A draw-1 position with no stock. The cards not named lie face down in the `?` places."""
    words = [pile.split() for pile in piles]
    named = {parse_card(word) for pile in words for word in pile if word != "?"}
    rest = (card for card in PACK if card not in named and card.rank > foundations[card.suit])
    cards = tuple(tuple(next(rest) if w == "?" else parse_card(w) for w in pile) for pile in words)
    assert next(rest, None) is None
    return Position(rule_set(), cards, tuple(pile.count("?") for pile in words), foundations)


@pytest.mark.parametrize("rules", HIDING.values(), ids=HIDING)
def test_reordering_the_unseen_cards_gives_the_same_move(rules):
    dice = random.Random(4)
    for number in range(1, 7):
        start = deal(rules, number)
        position = play_all(start, random_moves(start, dice.randrange(80), dice))
        assert suggest(Sight.of(reorder_unseen(position, dice))) == suggest(Sight.of(position))


@pytest.mark.parametrize("name", ["klondike-1-unlimited", "klondike-3-unlimited", "klondike-3-3"])
def test_following_suggestions_ends_the_game(name):
    position = deal(RULE_SETS[name], 2)
    position = start = play_all(position, random_moves(position, 30, random.Random(5)))
    moves = []
    while move := suggest(Sight.of(start, moves)):
        moves.append(move)
        position = play(position, move)
        assert len(moves) < 400
    assert position.cards_home > start.cards_home


def test_a_plan_is_kept_to_when_a_fresh_one_would_take_it_back(monkeypatch):
    start = klondike(["KC QH", "KS", "? KH", "? KD", "QD", "", ""], (11, 11, 11, 11))
    there, back, onward = map(parse_move, ("QH-2", "QH-1", "KH-6"))
    plans = {Sight.of(start): (there, onward), Sight.of(start, [there]): (back, onward)}
    monkeypatch.setattr(advice, "plan", lambda sight, seed, goal: plans[sight])
    assert suggest(Sight.of(start, [there])) == onward
    assert suggest(Sight.of(play(start, there))) == back


def test_a_card_comes_back_from_its_foundation_when_that_turns_one_up():
    piles = ["? ? ? 7S", "? ? ? 9S", "? ? ? 9C", "? ? ? QC", "? ? ? QS", "? ? KC", "? ? KS"]
    start = klondike(piles, (5, 8, 8, 5))
    first = suggest(Sight.of(start))
    assert str(first.card) in ("8H", "8D")
    assert str(suggest(Sight.of(start, [first])).card) == "7S"


def test_nothing_is_suggested_when_nothing_can_be_gained():
    piles = ["? ? ? 9S", "? ? ? 9C", "? ? ? QC", "? ? ? QS", "? ? ? 7C", "? ? ? KC", "? ? ? KS"]
    assert suggest(Sight.of(klondike(piles, (5, 7, 7, 5)))) is None


def test_the_player_would_make_any_move_that_is_as_good_as_its_own():
    start = klondike(["", "? ? KS", "KD", "KH", "KC", "", ""], (12, 12, 12, 10))
    sight = Sight.of(start)
    assert would_play(sight, parse_move("KS-1"))
    assert would_play(sight, parse_move("KS-7"))


def test_burying_a_needed_card_for_good_is_a_slip():
    start = deal(rule_set(passes=1), 2)
    assert start.stock[1] == parse_card("AH")
    sight = Sight.of(start, [parse_move("AC-F"), DRAW, DRAW])
    assert would_play(sight, parse_move("AH-F"))
    assert not would_play(sight, DRAW)


def test_an_illegal_move_is_refused_with_its_reason():
    with pytest.raises(IllegalMoveError, match="foundation needs"):
        would_play(Sight.of(deal(rule_set(), 2)), parse_move("QH-F"))


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_a_plan_for_any_sight_is_legal_however_its_unknown_cards_lie(rules):
    dice, planned = random.Random(6), 0
    for number in range(1, 9):
        start = deal(rules, number)
        position = play_all(start, random_moves(start, dice.randrange(40), dice))
        sight = Sight.hiding(position, dice.sample(PACK, dice.choice([1, 3, 12])))
        line = plan(sight, seed=0)
        planned += bool(line)
        for _ in range(3):
            play_all(sight.imagine(dice), line)
        for move in line[:-1]:
            assert not sight.shows_a_card(move)
            sight = sight.after(move)
    assert planned >= 3
