"""What a hint says of an obvious move that it passes over."""

import pytest

from paydirt.coach.hints import told
from paydirt.coach.leaving import reasons_to_leave
from paydirt.coach.natural import obvious_moves
from paydirt.notation import parse_card, parse_move
from paydirt.rules import DRAW, Sight, lay_out, play, rule_set, shuffle
from paydirt.solver import Verdict
from tests.support.coaching import hints_from, verdict_of
from tests.support.leaving import PASSED_OVER


def said(position, line, losing=()):
    sentences = reasons_to_leave(position, line, Sight.of(position).unseen_cards, losing)
    return " ".join(map(str, sentences))


@pytest.mark.parametrize("case", PASSED_OVER, ids=lambda case: case.words)
def test_each_kind_of_reason_on_a_planted_position(case):
    assert said(case.position, case.line) == case.words


def test_a_proved_loss_is_the_reason_where_the_card_that_needs_the_place_is_unseen():
    position, line, _ = PASSED_OVER[0]
    position, losing = position._replace(pass_number=1), [parse_move("7H-2")]
    assert "diamonds" not in said(position, line)
    assert (
        said(position, line, losing) == "Leave the 7 of hearts: moving it now would lose the game."
    )


def test_a_fair_hint_that_looks_first_says_so():
    position = PASSED_OVER[0].position._replace(pass_number=1)
    assert said(position, [DRAW]) == "Leave the 7 of hearts until you have seen more of the stock."
    position = PASSED_OVER[-2].position._replace(pass_number=1)
    assert said(position, [DRAW]).startswith("Leave the obvious moves until")


def test_a_card_that_the_hint_goes_on_to_move_is_not_to_be_left():
    position = PASSED_OVER[0].position
    moves, sentences = told(position, (DRAW, parse_move("7H-2")))
    assert moves == (DRAW, parse_move("7H-2"))
    assert [sentence.code for sentence in sentences] == ["looks", "turns_up_last"]


def test_no_hint_ignores_the_7_of_hearts_without_a_true_word():
    seven, reasons = parse_card("7H"), set()
    for position, hint in hints_from(lay_out(rule_set(), shuffle(10000327))):
        obvious = obvious_moves(position)
        for move in obvious:
            if move.card == seven and hint.move not in obvious:
                assert "Leave the 7 of hearts" in hint.reason
                reasons.add(hint.sentences[-1].code)
                if "would lose" in hint.reason:
                    assert verdict_of(play(position, move)) is Verdict.UNWINNABLE
    assert "leave_or_lose" in reasons
