import copy
import pickle

import pytest

from paydirt.rules import PACK, RULE_SETS, BadDealError, Card, Suit, check_pack, checked_position
from tests.support.games import random_game
from tests.support.impossible import IMPOSSIBLE


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_whatever_play_leads_to_is_possible(rules):
    for seed in range(5):
        for position in random_game(rules, seed, 100):
            assert checked_position(position) == position


@pytest.mark.parametrize(("position", "cause"), IMPOSSIBLE.values(), ids=IMPOSSIBLE)
def test_an_impossible_position_is_refused_with_its_fault(position, cause):
    with pytest.raises(BadDealError, match=cause):
        checked_position(position)


def test_a_pack_with_a_stranger_in_it_is_refused():
    with pytest.raises(BadDealError, match="not a card: 'joker'"):
        check_pack([None, "joker", *PACK[2:]])


@pytest.mark.parametrize("fields", [(0, 0), (14, 0), (1, 4), (1, -1), ("A", "C"), ([1], 0)])
def test_there_are_only_52_cards(fields):
    with pytest.raises(BadDealError, match="No card has rank"):
        Card(*fields)
    with pytest.raises(BadDealError, match="No card has rank"):
        PACK[0]._replace(rank=fields[0], suit=fields[1])


def test_a_card_is_still_a_named_tuple():
    card = Card(rank=7, suit=2)
    assert (card, card.name, card._asdict()) == ((7, 2), "7 of hearts", {"rank": 7, "suit": 2})
    assert card._replace(suit=Suit.CLUBS) == Card(7, Suit.CLUBS)
    assert repr([pickle.loads(pickle.dumps(card)), copy.deepcopy(card)]) == "[7H, 7H]"
