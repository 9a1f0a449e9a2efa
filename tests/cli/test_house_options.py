"""Klondike's house rules on the command line."""

import pytest

HOUSE = "--draw 2 --passes 5 --spaces any --no-take-backs"
DESCRIPTION = "Klondike, draw 2, five passes, any card in a space, no take-backs"


@pytest.mark.parametrize("format", ["board", "record"])
def test_a_deal_brings_its_house_rules_to_solve(paydirt, format):
    deal = paydirt(f"deal --number 3 {HOUSE} --format {format}").out
    text = paydirt("solve deals", deal).out
    assert DESCRIPTION in text
    assert "Verdict: winnable" in text


@pytest.mark.parametrize("option", ["--spaces any", "--no-take-backs", "--draw 2"])
@pytest.mark.parametrize("format", ["board", "record"])
def test_an_option_that_contradicts_the_file_is_refused(paydirt, format, option):
    run = paydirt(f"solve deals {option}", paydirt(f"deal --number 3 --format {format}").out)
    assert run.status == 2
    assert f"Leave out {option}" in run.err


def test_a_survey_goes_on_only_under_the_same_house_rules(paydirt):
    assert DESCRIPTION in paydirt(f"survey --count 2 --jobs 1 --out kept {HOUSE}").out
    other = paydirt("survey --count 2 --jobs 1 --out kept --draw 2 --passes 5 --spaces any")
    assert other.status == 2
    assert "was begun with rules" in other.err


def test_the_computer_player_refuses_a_deal_with_house_rules(paydirt):
    run = paydirt("autoplay deals --json", paydirt(f"deal --number 3 {HOUSE}").out)
    assert run.status == 2
    assert f"does not play by these rules: {DESCRIPTION}." in run.objects[0]["error"]
