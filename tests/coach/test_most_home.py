import pytest

from paydirt.coach.kept import Kept
from paydirt.coach.most_home import HomePlan, hint_for_most_home, home_plan
from paydirt.coach.plan import parse_plan
from paydirt.game import Game
from paydirt.rules import RULE_SETS, lay_out, shuffle
from paydirt.solver import Goal, Verdict, solve
from tests.support.coaching import NO_HURRY, lost_deal


def never_winnable(name):
    return Game(lay_out(RULE_SETS[name], shuffle(lost_deal(RULE_SETS[name]))))


@pytest.mark.parametrize("name", ["klondike-1-unlimited", "klondike-3-3", "klondike-3-1"])
def test_the_hints_send_home_as_many_cards_as_any_line_and_never_repeat_a_position(name):
    game, visited = never_winnable(name), set()
    hint, home = hint_for_most_home(game.position, home_plan(game, NO_HURRY))
    while hint.moves:
        assert hint.verdict is Verdict.UNWINNABLE
        assert game.position._replace(pass_number=0) not in visited
        visited.add(game.position._replace(pass_number=0))
        game = game.play(hint.move)
        assert home.holds_in(game)
        hint, home = hint_for_most_home(game.position, home)
    assert game.position.cards_home == solve(game.start, goal=Goal.HOME).cards_home > 0
    assert hint.reason == "No more cards can go home."


def test_a_plan_does_not_hold_before_the_moves_that_led_to_it():
    game = never_winnable("klondike-3-1").play("draw", "draw")
    home = home_plan(game, NO_HURRY)
    assert home.holds_in(game.play("draw"))
    assert not home.holds_in(game.play("undo"))


def test_an_unproved_count_is_never_called_the_most():
    position = never_winnable("klondike-3-1").position
    assert hint_for_most_home(position, HomePlan((), 0, proven=False, made=0, checksum=0)) is None


def test_what_was_stored_keeps_opening():
    plan = parse_plan("AC>F ^2C>3D KD>_")
    assert Kept.parse("AC>F ^2C>3D KD>_") == Kept(plan)
    assert Kept.parse("") == Kept()
    stored = (
        'AC>F ^2C>3D KD>_|{"home": {"plan": "AC>F", "cards_home": 1, "proven": true, '
        '"made": 2, "checksum": 77}, "hinted_at": 0}'
    )
    assert Kept.parse(stored) == Kept(plan, HomePlan(plan[:1], 1, True, 2, 77), 0)
    assert str(Kept.parse(stored)) == stored
    assert parse_plan(stored) == plan
