"""Klondike's house rules: in the plain rules, in files, and from Python."""

import json

import pytest

import paydirt
from paydirt.notation import Format, game_record, read_deal, write_deal
from paydirt.rules import RULE_SETS, every_rule_set, lay_out, rule_set, shuffle
from tests.support.games import WORKED_DEAL

HOUSE = rule_set(draw=2, passes=5, spaces="any", take_backs=False)


def worked(**rules):
    return paydirt.deal(cards=WORKED_DEAL, rules=paydirt.rule_set(**rules))


def test_a_space_takes_any_card_or_run():
    assert worked(spaces="any").play("AH-F", "7H-2", "8S-1").position.piles[0][-1].rank == 7
    with pytest.raises(paydirt.IllegalMoveError, match="Only a king"):
        worked().play("AH-F", "8S-1")


def test_without_take_backs_a_card_stays_home():
    assert "AH-6" in map(str, worked().play("AH-F").legal_moves())
    game = worked(take_backs=False).play("AH-F")
    assert "AH-6" not in map(str, game.legal_moves())
    with pytest.raises(paydirt.IllegalMoveError, match="stays there"):
        game.play("AH-6")


def test_a_draw_of_seven_ends_short_and_two_passes_are_one_redeal():
    game = worked(draw=7, passes=2).play(*["draw"] * 3)
    assert len(game.position.stock) == 3
    with pytest.raises(paydirt.IllegalMoveError, match="no passes left"):
        game.play("draw", "redeal", *["draw"] * 4, "redeal")


def test_each_mix_has_its_own_name_and_description():
    mixes = every_rule_set()
    assert len({r.name for r in mixes}) == len({r.description for r in mixes}) == 7 * 8 * 4 + 4
    assert [rules for rules in mixes if not rules.has_house_rules] == [*RULE_SETS.values()]
    assert HOUSE.name == "klondike-2-5-any-space-no-take-backs"


@pytest.mark.parametrize("format", [Format.BOARD, Format.RECORD])
def test_boards_and_records_carry_every_mix(format):
    for rules in every_rule_set():
        text = write_deal(rules, shuffle(1), format)
        assert read_deal(text, HOUSE).start == lay_out(rules, shuffle(1))


def test_a_record_is_of_version_two_only_if_an_older_reader_would_mistake_it():
    assert game_record(rule_set(draw=2), shuffle(1))["version"] == 1
    cards = " ".join(WORKED_DEAL.split())
    stored = f"""{{"version": 2, "game": "klondike", "draw": 2, "passes": 5, "spaces": "any",
        "take_backs": false, "cards": "{cards}", "moves": ["AH-F", "8S-1"]}}"""
    deal = read_deal(stored, rule_set())
    assert deal.rules == HOUSE
    assert game_record(HOUSE, deal.cards, deal.moves) == json.loads(stored)


def test_another_program_s_draw_leaves_the_other_house_rules():
    game = paydirt.deal("https://greenfelt.net/klondike3?game=7", rules=HOUSE)
    assert game.start.rules == rule_set(draw=3, passes=5, spaces="any", take_backs=False)


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ({"draw": 0}, "Draw 1 to 7"),
        ({"passes": 0}, "Passes are 1 to 7"),
        ({"spaces": "queens"}, "kings or any, not 'queens'"),
        ({"take_backs": "never"}, "true or false, not 'never'"),
        ({"game": "flower-garden", "take_backs": False}, "not for Flower Garden"),
        ({"game": "klondike-territory", "spaces": "kings"}, "House rules are for Klondike"),
    ],
)
def test_rules_that_do_not_exist_are_refused(rules, cause):
    with pytest.raises(paydirt.UnknownRulesError, match=cause):
        paydirt.rule_set(**rules)
    with pytest.raises(paydirt.PaydirtError, match=cause):
        paydirt.deal(cards=json.dumps({"cards": WORKED_DEAL, **rules}))


def test_rules_are_given_in_one_way_only():
    with pytest.raises(paydirt.UnknownRulesError, match="Give rules, or else"):
        paydirt.deal(1, rules=HOUSE, draw=3)
    with pytest.raises(TypeError, match="not a str"):
        paydirt.deal(1, rules="klondike")
