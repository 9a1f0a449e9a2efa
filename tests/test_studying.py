"""What `paydirt` offers beyond dealing and solving. The manual's examples are tests too."""

from dataclasses import replace
from xml.etree import ElementTree

import pytest

import paydirt
from paydirt.notation import Format
from paydirt.rules import RULE_SETS
from tests.support.games import WORKED_DEAL

OPENING = paydirt.deal(cards=WORKED_DEAL).play("AH-F", "7H-2", "KD-1", "8S-3", "draw", "2H-F")


def test_a_game_gives_its_scores():
    assert (OPENING.score(), OPENING.score("points")) == (-42, 35)


@pytest.mark.parametrize("format", Format)
def test_what_a_game_writes_is_read_back(format):
    again = paydirt.deal(cards=OPENING.write(format.value))
    holds_the_moves = format in (Format.BOARD, Format.RECORD)
    assert again.position == (OPENING.position if holds_the_moves else OPENING.start)


def test_a_game_begun_in_the_middle_has_no_deal_to_write():
    middle = paydirt.deal(cards=str(OPENING))
    assert middle.write() == str(OPENING)
    with pytest.raises(paydirt.BadDealError, match="only as a board"):
        middle.write("record")


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_a_notebook_shows_the_cards_that_a_player_sees(rules):
    game = paydirt.deal(5, rules=rules)
    game = game.play("draw") if rules.has_stock else game
    picture = ElementTree.fromstring(game._repr_svg_())
    shown = [title.text for title in picture.iterfind("{*}g/{*}title")]
    seen = [*game.sight.waste, *game.sight.reserve, *sum(game.sight.piles, ())]
    assert sorted(shown) == sorted(card.name for card in seen if card)


def test_following_hints_wins():
    game = paydirt.deal(3, draw=3)
    while (hint := paydirt.hint(game)).moves:
        game = game.play(*hint.moves)
        assert game.move_count < 300
    assert (game.status, hint.reason) == ("won", "The game is won.")


def test_a_fair_hint_gives_no_verdict():
    hint = paydirt.hint(OPENING, fair=True)
    assert (hint.verdict, hint.moves[0] in OPENING.legal_moves()) == ("unknown", True)


def test_a_survey_is_kept_and_resumed_in_a_folder(tmp_path):
    rules = paydirt.rule_set("northwest-territory")
    estimate = paydirt.run_survey(12, rules, out=str(tmp_path))
    wins = [paydirt.solve(paydirt.deal(n, rules=rules), shorten=False).moves for n in range(1, 13)]
    assert estimate.winnable == sum(map(bool, wins)) > 0
    assert paydirt.run_survey(12, rules, out=tmp_path) == estimate


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda: OPENING.score("none"), "no scoring 'none'. Choose vegas, points"),
        (lambda: OPENING.write("xml"), "no format 'xml'. Choose board, list"),
        (lambda: paydirt.autoplay(OPENING, strength="grand"), "no strength 'grand'"),
        (lambda: paydirt.autoplay(OPENING, goal="shortest"), "Choose win, home"),
        (lambda: paydirt.hint(OPENING, seconds=float("nan")), "(?i)seconds"),
        (lambda: paydirt.review(paydirt.Game(OPENING.start._replace(stock=()))), "full pack"),
        (lambda: paydirt.chances(replace(OPENING.sight, stock=())), "full pack"),
        (lambda: paydirt.chances(paydirt.deal(1, draw=2)), "does not play by these rules"),
        (lambda: paydirt.review(paydirt.deal(1, draw=2)), "does not play by these rules"),
        (lambda: paydirt.run_survey(0), "count must be at least 1"),
        (lambda: paydirt.run_survey(1, first=0), "first must be at least 1"),
        (lambda: paydirt.run_survey(1, nodes=0), "nodes must be at least 1"),
        (lambda: paydirt.run_survey(1, jobs=0), "jobs must be at least 1"),
        (lambda: paydirt.run_survey(1, jobs=-1), "jobs must be at least 1"),
    ],
)
def test_a_bad_question_is_refused_with_its_cause(ask, cause):
    with pytest.raises(paydirt.PaydirtError, match=cause):
        ask()


@pytest.mark.parametrize(
    ("name", "number"), [("count", 1.5), ("first", "3"), ("nodes", "3"), ("jobs", 1.5)]
)
def test_a_survey_takes_only_numbers(name, number):
    with pytest.raises(TypeError, match=f"Give {name} as a"):
        paydirt.run_survey(**{"count": 1, name: number})


@pytest.mark.parametrize("ask", [paydirt.autoplay, paydirt.chances, paydirt.hint, paydirt.review])
def test_a_deal_number_is_not_a_game(ask):
    with pytest.raises(TypeError, match="position or a game"):
        ask(3)
