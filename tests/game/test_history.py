import json
import random

import pytest

from paydirt.game import Command, Game, Status, from_snapshot, parse_action, to_snapshot
from paydirt.game.stuck import Headway
from paydirt.notation import UnreadableError
from paydirt.rules import TABLE_RULE_SETS, IllegalMoveError, lay_out, rule_set, shuffle
from tests.support.games import table, worked_opening
from tests.support.sure_thing import CARDS, WIN

every_rule_set = pytest.mark.parametrize("rules", TABLE_RULE_SETS, ids=lambda rules: rules.name)


def through_json(game):
    return from_snapshot(game.start, json.loads(json.dumps(to_snapshot(game))))


@every_rule_set
@pytest.mark.parametrize("seed", range(3))
def test_undo_and_redo_restore_everything(rules, seed):
    chance = random.Random(seed)
    games = [Game(lay_out(rules, shuffle(seed + 1)))]
    while len(games) < 100 and (moves := games[-1].legal_moves()):
        games.append(games[-1].play(chance.choice(moves)))
    game = games[-1]
    for earlier in reversed(games[:-1]):
        game = game.undo()
        assert (game.headway, game.move_count) == (earlier.headway, earlier.move_count)
    assert game.undos == len(games) - 1
    for later in games[1:]:
        game = game.redo()
        assert game.headway == later.headway


@every_rule_set
def test_a_snapshot_plays_on_like_the_game_itself(rules):
    chance = random.Random(1)
    game = Game(lay_out(rules, shuffle(7)))
    for _ in range(150):
        moves = game.legal_moves()
        actions = [*moves, *(f"+{move}" for move in moves[:1]), Command.RESTART]
        actions += [Command.UNDO] * bool(game.turns) + [Command.REDO] * 9 * bool(game.undone)
        action = chance.choice(actions)
        restored, game = through_json(game).play(action), game.play(action)
        assert restored == game
        assert restored.headway == game.headway == Game(game.start, game.turns).headway


def test_a_new_move_drops_what_could_be_redone():
    game = Game(worked_opening()).play("AH-F", "undo", "draw")
    with pytest.raises(IllegalMoveError, match="nothing to redo"):
        game.redo()


def test_a_restart_undoes_everything_and_can_be_redone():
    game = Game(worked_opening()).play("AH-F", "7H-2").restart()
    assert (game.position, game.move_count, game.restarts) == (worked_opening(), 0, 1)
    assert list(map(str, game.redo().redo().moves)) == ["AH-F", "7H-2"]


def test_a_rewind_counts_apart_from_undos():
    game = Game(worked_opening()).play("AH-F", "7H-2", "KD-1", "rewind:2")
    assert (game.move_count, game.undos, game.rewinds) == (1, 0, 1)
    with pytest.raises(IllegalMoveError, match="nothing more to undo"):
        game.play("rewind:2")


def test_a_joined_move_is_undone_with_the_move_that_freed_it():
    game = Game(worked_opening()).play("AH-F", "draw", "+2H-F")
    assert game.move_count == 3
    assert game.undo().move_count == 1
    assert game.undo().redo().position == game.position


def test_finish_is_one_undo_step():
    start = table(rule_set(), "KS QH", "KH", home=(13, 13, 11, 11), stock="QS")
    game = Game(start).finish()
    assert (game.status, game.move_count, game.can_finish) == (Status.WON, 5, False)
    assert game.undo().position == start


@pytest.mark.parametrize(
    "position",
    [
        table(rule_set(), "KS / QS", home=(13, 13, 13, 11)),
        table(rule_set(draw=3), home=(13, 13, 13, 10), stock="JS QS KS"),
        table(rule_set(passes=1), home=(13, 13, 13, 11), waste="QS KS"),
        table(rule_set("flower-garden"), "QS KS", home=(13, 13, 13, 11)),
    ],
    ids=["face down", "out of reach", "no redeal", "buried"],
)
def test_finish_is_not_offered_when_it_would_stall(position):
    assert not Game(position).can_finish
    with pytest.raises(IllegalMoveError, match="cannot be finished"):
        Game(position).finish()


def test_finish_goes_through_the_stock_as_often_as_it_gains():
    position = table(rule_set(), home=(13, 13, 13, 9), waste="JS KS", stock="TS QS")
    assert Game(position).finish().status is Status.WON


@pytest.mark.parametrize("text", ["7H-2", "AH-F", "draw", "undo", "finish", "+2C-F", "rewind:12"])
def test_actions_read_back(text):
    assert str(parse_action(text)) == text


@pytest.mark.parametrize("text", ["", "+undo", "rewind:0", "7H", "7H-0", "14H-F"])
def test_other_text_is_unreadable(text):
    with pytest.raises(UnreadableError):
        parse_action(text)


def test_a_long_turn_is_played_once_however_often_it_is_redone(monkeypatch):
    played, after = [], Headway.after
    monkeypatch.setattr(Headway, "after", lambda *args: played.append(1) or after(*args))
    joined = (["+draw"] * 24 + ["+redeal"]) * 8
    game = Game(worked_opening()).play(*joined, *["undo", "redo"] * 100)
    assert (len(game.turns), game.move_count, len(played)) == (1, 200, 200)


def test_playing_until_won_stops_at_the_first_win():
    dealt = Game(lay_out(rule_set(), CARDS))
    actions = list(map(parse_action, [*WIN, "undo", "redo"]))
    game, played = dealt.play_until_won(actions)
    assert (game.position.is_won, played) == (True, len(WIN))
    assert dealt.play_until_won(actions[:3]) == (dealt.play(*WIN[:3]), 3)
