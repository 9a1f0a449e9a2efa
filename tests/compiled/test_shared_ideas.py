"""The ideas that the engines share, against the plain rules."""

from itertools import product

import pytest

from paydirt.compiled import card_sets, twin_sets
from paydirt.compiled.bits import scramble
from paydirt.compiled.decorators import kernel, uncompiled
from paydirt.compiled.safe_cards import safe_cards
from paydirt.compiled.stock import is_like_a_fresh_pass, reach
from paydirt.rules import PACK, Position, RuleSet, Spare, stock_turns


@kernel
def _safe_cards(home, red, black):
    return safe_cards(home, red, black)


def is_safe(card, heights, alternate_colours):
    builders = [
        ace.suit for ace in PACK[::13] if not alternate_colours or ace.is_red != card.is_red
    ]
    return (
        min(heights[suit] for suit in builders) >= card.rank - 2 and min(heights) >= card.rank - 3
    )


@pytest.mark.parametrize("numbers", [card_sets.NUMBERS, twin_sets.NUMBERS], ids=["ranks", "twins"])
@pytest.mark.parametrize("alternate_colours", [True, False])
def test_safe_cards_are_those_whose_builders_can_go_home(numbers, alternate_colours):
    def word(cards):
        return sum(1 << numbers[card] for card in cards)

    red = word(card for card in PACK if card.is_red or not alternate_colours)
    black = word(card for card in PACK if not card.is_red or not alternate_colours)
    for heights in product((0, 1, 2, 3, 10, 13), repeat=4):
        home = word(card for card in PACK if card.rank <= heights[card.suit])
        safe = word(card for card in PACK if is_safe(card, heights, alternate_colours))
        assert _safe_cards(home, red, black) == safe, heights


@pytest.mark.parametrize("draw", [1, 3])
def test_reach_is_what_turning_the_stock_shows(draw):
    rules = RuleSet("stock", "Stock", (), Spare.STOCK, draw=draw)
    for size in range(25):
        fresh = uncompiled(reach)(size, 0, draw)
        for waste in range(size + 1):
            shown = [0, 0]
            for _, turned in stock_turns(
                Position(rules, (), (), (), PACK[waste:size], PACK[:waste])
            ):
                shown[turned.pass_number - 1] |= 1 << len(turned.waste) >> 1
            assert uncompiled(reach)(size, waste, draw) == tuple(shown)
            if uncompiled(is_like_a_fresh_pass)(size, waste, draw):
                assert shown[0] | shown[1] == fresh[0]


@kernel
def _scrambled_twice(word):
    return scramble(scramble(word & 0xFFFF) + 1)


def test_a_hash_wraps_even_where_the_compiler_knows_its_input_to_be_positive():
    def plainly(word):
        word = (word ^ word >> 32) * 0x2545F4914F6CDD1D % 2**64
        word = (word ^ word >> 29) * 0x369DEA0F31A53F85 % 2**64
        return (word ^ word >> 32) % 2**63

    assert all(_scrambled_twice(word) == plainly(plainly(word) + 1) for word in range(100))
