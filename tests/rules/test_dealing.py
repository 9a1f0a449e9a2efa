from collections import Counter

import pytest

from paydirt.notation import format_cards
from paydirt.rules import (
    MAX_DEAL_NUMBER,
    PACK,
    TABLE_RULE_SETS,
    BadDealError,
    UnknownRulesError,
    lay_out,
    rule_set,
    shuffle,
)

PINNED = {
    1: (
        "JH TS 5C KS 4S QH QC 4H 7S AS JC 4D 5S 8C 3H 6S AH 8D 9D QS 2H 2C 5H 4C 8S TH "
        "9S TD KH 7D 6C KD 9C 7H TC AD 2S 5D 3C JS JD 6H 7C 6D 9H QD 3S 3D 8H AC 2D KC"
    ),
    2026: (
        "9C QH AD KC 2H 2S QD KS 9H AH 4S 4C 6S KH 7S 7H 4D 9S 7D 8C 9D 3D KD 8D QS QC "
        "JS 3C AS 4H 3H 2D TC TD 3S 8H 5D 2C 5S 5C 6D 8S TS 6H JD JH JC AC 5H 6C 7C TH"
    ),
    MAX_DEAL_NUMBER: (
        "AD 2H TD 9D TS AS 3D TC 8C 7D 5D 9C 3C 4H 5H QC JH 6D JS QH 2D 3S 8D 9H KD 7H "
        "8S JD KH 6S QS 4S 9S 8H 6H 7S 2S 4D 5C AC QD 4C JC 3H 6C 2C KC 5S 7C AH TH KS"
    ),
}


@pytest.mark.parametrize("number", PINNED)
def test_a_deal_number_keeps_its_cards_for_ever(number):
    assert format_cards(shuffle(number)) == PINNED[number]


def test_every_card_is_as_likely_in_every_place():
    deals = 5200
    counts = Counter(pair for n in range(1, deals + 1) for pair in enumerate(shuffle(n)))
    chi_squared = sum((count - 100) ** 2 / 100 for count in counts.values())
    assert len(counts) == 52 * 52
    assert chi_squared == pytest.approx(52 * 51, abs=4 * 74)  # four standard deviations


@pytest.mark.parametrize("number", [0, -1, MAX_DEAL_NUMBER + 1, 1.5, "7", True])
def test_other_numbers_are_refused(number):
    with pytest.raises(BadDealError, match="whole number from 1"):
        shuffle(number)


def test_a_faulty_pack_is_refused_with_the_cards_at_fault():
    with pytest.raises(BadDealError, match=r"more than once: 2C; missing: AC\.$"):
        lay_out(rule_set(), (PACK[1], *PACK[1:]))
    with pytest.raises(BadDealError, match=r"has 50 cards, not 52; missing: QS KS\.$"):
        lay_out(rule_set(), PACK[:50])


def test_each_game_leaves_its_spare_cards():
    starts = {rules.game: lay_out(rules, PACK) for rules in TABLE_RULE_SETS}
    assert len(TABLE_RULE_SETS) == 9
    assert {game: (len(at.stock), len(at.reserve)) for game, at in starts.items()} == {
        "klondike": (24, 0),
        "northwest-territory": (0, 16),
        "klondike-territory": (0, 24),
        "flower-garden": (0, 16),
    }


@pytest.mark.parametrize(
    ("options", "cause"),
    [({"game": "spider"}, "no game 'spider'"), ({"draw": 8}, "not 8"), ({"passes": 8}, "not 8")],
)
def test_unknown_rules_are_named(options, cause):
    with pytest.raises(UnknownRulesError, match=cause):
        rule_set(**options)
