"""The coach that works with no connection, run in Node.js and held to the server's."""

import random
from dataclasses import asdict
from itertools import accumulate

import pytest

from paydirt.coach.hints import hint_from_plan
from paydirt.coach.plan import format_plan, plan_of, winning_tail
from paydirt.game import Game
from paydirt.notation import parse_move
from paydirt.rules import TABLE_RULE_SETS, CardMove, lay_out, play_all, playable_spares, shuffle
from tests.browser.deals import WINS
from tests.browser.node import ask, texts


def case_of(rules, number, **more):
    return {"rules": asdict(rules), "cards": texts(shuffle(number)), **more}


@pytest.mark.parametrize("name", WINS)
def test_a_proof_gives_the_same_hints_and_reasons_as_on_the_server(name):
    win, chance = WINS[name], random.Random(name)
    game = Game(lay_out(win.rules, shuffle(win.number)))
    proof = plan = plan_of(game.start, map(parse_move, win.moves))
    cases, expected = [], []
    while not game.position.is_won:
        # Each hint is followed, and at some the player first tries a move or two of their own.
        tried = game
        for _ in range(chance.choice([0, 0, 1, 2])):
            tried = tried.play(chance.choice(tried.legal_moves() or ["undo"]))
        found = hint_from_plan(tried.position, plan)
        if not tried.position.is_won:
            plans = [format_plan(plan)]
            cases.append(case_of(win.rules, win.number, actions=texts(tried.moves), plans=plans))
            expected.append(found and [str(found.move), found.reason, format_plan(found.plan)])
        followed = hint_from_plan(game.position, plan)
        game, plan = game.play(followed.move), followed.plan
    answers = ask("coach", cases)
    assert [
        [answer["move"], answer["reason"], answer["plan"]] if not answer["guess"] else None
        for answer in answers
    ] == expected
    assert all(answer["verdict"] == "unknown" for answer in answers if answer["guess"])

    strayed = Game(game.start).play(*win.moves[:20])
    for _ in range(25):
        strayed = strayed.play(chance.choice(strayed.legal_moves() or ["undo"]))
    positions = list(accumulate(strayed.turns, play_all, initial=game.start))
    back = next(n for n, at in enumerate(reversed(positions)) if winning_tail(at, proof))
    line = {"actions": texts(strayed.moves), "plans": [format_plan(proof)]}
    assert ask("coach", [case_of(win.rules, win.number, **line)])[0]["back"] == back


def test_unproven_hints_never_cycle_and_end_only_where_nothing_useful_is_near():
    deals = [(rules, number) for rules in TABLE_RULE_SETS for number in range(1, 5)]
    lines = ask("unproven", [case_of(*deal) for deal in deals])
    games = [
        Game(lay_out(rules, shuffle(number))).play(*line)
        for (rules, number), line in zip(deals, lines, strict=True)
    ]
    assert max(map(len, lines)) < 1000
    for game in games:
        assert game.status != "playing" or not has_a_useful_move_at_once(game)
    assert {game.status for game in games} >= {"won", "stuck"}


def has_a_useful_move_at_once(game):
    here = game.headway
    spares = playable_spares(game.position)
    return any(
        move.card in spares or here.after(move)[1:] != here[1:]
        for move in game.legal_moves()
        if isinstance(move, CardMove)
    )
