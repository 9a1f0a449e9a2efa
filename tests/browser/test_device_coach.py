"""The coach that works with no connection, run in Node.js and held to the server's."""

import random
import re
from dataclasses import asdict
from itertools import accumulate

import pytest

from paydirt.coach.hints import hint_from_plan
from paydirt.coach.plan import format_plan, plan_of, winning_tail
from paydirt.coach.sentences import REASONS, say
from paydirt.game import Game
from paydirt.notation import parse_card, parse_move
from paydirt.rules import (
    TABLE_RULE_SETS,
    CardMove,
    lay_out,
    play_all,
    playable_spares,
    rule_set,
    shuffle,
)
from paydirt.web.assets import FOLDER
from tests.browser.deals import WINS
from tests.browser.node import ask, texts
from tests.support.games import table
from tests.support.leaving import PASSED_OVER


def case_of(rules, number, **more):
    return {"rules": asdict(rules), "cards": texts(shuffle(number)), **more}


KEYS = ("move", "moves", "code", "values", "also", "plan")


def as_on_the_wire(hint):
    first, *also = ({"code": each.code, "values": each.plain_values} for each in hint.sentences)
    words = first["code"], first["values"], also
    return [str(hint.move), texts(hint.moves), *words, format_plan(hint.plan)]


def english(reason):
    return say(
        reason["code"], **{name: parse_card(card) for name, card in reason["values"].items()}
    )


def record_of(position):
    return {
        "rules": asdict(position.rules),
        "piles": list(map(texts, position.piles)),
        "faceDown": position.face_down,
        "foundations": position.foundations,
        **{name: texts(getattr(position, name)) for name in ("stock", "waste", "reserve")},
        "passNumber": position.pass_number,
    }


def test_the_device_gives_only_reasons_that_the_server_has():
    source = "".join(file.read_text() for file in (FOLDER / "js/coach/device").glob("*.js"))
    codes = set(re.findall(r'say\("(\w+)"', source))
    assert codes
    assert codes <= REASONS.keys()


def test_an_obvious_move_is_left_in_the_servers_words():
    cases = [
        {"position": record_of(each.position), "line": texts(each.line)} for each in PASSED_OVER
    ]
    said = [" ".join(map(english, reasons)) for reasons in ask("leaving", cases)]
    assert said == [each.words for each in PASSED_OVER]


def test_the_seen_stock_is_in_threes_and_hides_what_has_not_been_drawn():
    spares = {"waste": "2C 3C 4C 5C", "stock": "6C 7C 8C 9C"}
    first, second, last = (
        table(rule_set(draw=3, passes=3), pass_number=number, **spares) for number in (1, 2, 3)
    )
    rows = [
        [
            (" ".join(map(str, batch["cards"])), batch["comesUp"])
            for batch in (*row["waste"], *row["stock"])
        ]
        for row in ask("seenStock", list(map(record_of, (first, second, last))))
    ]
    assert rows == [
        [("2C 3C 4C", True), ("5C", False), ("None None None", True), ("None", True)],
        [("2C 3C 4C", True), ("5C", False), ("6C 7C 8C", True), ("9C", True)],
        [("2C 3C 4C", False), ("5C", False), ("6C 7C 8C", True), ("9C", True)],
    ]


def test_looking_is_called_free_only_where_the_position_comes_round_again():
    positions = [
        table(rule_set(draw=draw, passes=passes), waste=waste, stock="6C 7C 8C 9C")
        for draw, passes, waste in [
            (3, None, "2C 3C 4C"),
            (1, None, "2C"),
            (3, None, "2C"),
            (1, 3, ""),
        ]
    ]
    assert ask("isLookingFree", list(map(record_of, positions))) == [True, True, False, False]


def test_a_race_says_who_won_and_who_was_first():
    headlines = {
        (52, 100, 52, 101.5): "You both won, and you were first.",
        (52, 102, 52, 101.5): "You both won, and the computer was first.",
        (52, 101, 52, 101.5): "You both won, in the same time.",
        (52, 900, 51, 100): "You won the race.",
        (51, 100, 52, 900): "The computer won the race.",
        (9, 900, 8, 100): "Nobody won, but you got further.",
        (8, 100, 9, 900): "Nobody won, but the computer got further.",
        (8, 100, 8, 900): "Nobody won, and you are level.",
    }
    assert ask("headline", list(headlines)) == list(headlines.values())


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
            expected.append(found and as_on_the_wire(found))
        followed = hint_from_plan(game.position, plan)
        game, plan = game.play(followed.move), followed.plan
    answers = ask("coach", cases)
    assert [
        None if answer["guess"] else [answer[key] for key in KEYS] for answer in answers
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
