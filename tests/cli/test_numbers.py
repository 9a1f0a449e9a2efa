"""Other programs' deal numbers in the shell."""

import pytest

from paydirt.notation import format_cards, parse_number

LINK = "https://greenfelt.net/klondike3?game=815"


def test_deal_counts_on_from_another_program_s_number(paydirt):
    deals = paydirt("deal --number kpat:7 --count 2 --json").objects
    assert [(deal["number"], deal["grade"]) for deal in deals] == [
        ("kpat:7", None),
        ("kpat:8", None),
    ]
    assert deals[1]["cards"] == format_cards(parse_number("kpat:8").cards)


@pytest.mark.parametrize("command", ["deal", "solve", "autoplay --strength beginner"])
def test_a_link_brings_its_draw(paydirt, command):
    heading, rules, first_pile, *_ = paydirt(f"{command} --number {LINK}").out.split("\n")
    assert heading == "# Deal greenfelt:815"
    assert rules.endswith("Klondike, draw 3, unlimited passes")
    assert first_pile.endswith(str(parse_number(LINK).cards[0]))


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        (f"solve --number {LINK} --draw 1", "Leave out --draw 1"),
        ("deal --number kpat:2147483647 --count 2", "from 1 to 2147483647"),
        ("deal --number kpat:1 --game flower-garden", "only for Klondike"),
        ("solve kpat:1", "write --number kpat:1"),
    ],
)
def test_a_number_that_cannot_be_meant_is_refused(paydirt, command, reason):
    run = paydirt(command)
    assert (run.status, run.out) == (2, "")
    assert reason in run.err
