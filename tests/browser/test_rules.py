"""The browser's rules, run in Node.js and held to Python's."""

import json
import random
from collections import Counter
from dataclasses import asdict
from itertools import accumulate, islice, product

import pytest

from paydirt.game import Game
from paydirt.notation import parse_cards, parse_move
from paydirt.rules import (
    PACK,
    RULE_SETS,
    TABLE_RULE_SETS,
    CardMove,
    IllegalMoveError,
    Position,
    Scoring,
    foundation_moves,
    lay_out,
    legal_moves,
    play,
    play_all,
    score,
    shuffle,
)
from paydirt.solver import Verdict, solve
from tests.browser.deals import WINS
from tests.browser.node import ask, texts

COMMANDS = ["undo", "undo", "redo", "redo", "rewind:2", "finish", "draw", "redeal"]


def as_json(position):
    return {
        "rules": json.loads(json.dumps(asdict(position.rules))),
        "piles": [texts(pile) for pile in position.piles],
        "faceDown": list(position.face_down),
        "foundations": list(position.foundations),
        "stock": texts(position.stock),
        "waste": texts(position.waste),
        "reserve": texts(position.reserve),
        "passNumber": position.pass_number,
    }


def state_of(game):
    return {
        "position": as_json(game.position),
        "turns": [texts(turn) for turn in game.turns],
        "undone": [texts(turn) for turn in game.undone],
        "canFinish": game.can_finish,
        "isStuck": game.status == "stuck",
        "scores": [score(game.position, mode) for mode in (Scoring.POINTS, Scoring.VEGAS)],
        "legal": sorted(texts(game.legal_moves())),
    }


def random_action(game, rng):
    """Mostly a legal move; else a command, or any card to anywhere."""
    legal, luck = game.legal_moves(), rng.random()
    if luck < 0.55 and legal:
        return rng.choice(["", "", "", "+"]) + str(rng.choice(legal))
    if luck < 0.7:
        return "restart" if luck > 0.697 else rng.choice(COMMANDS)
    movable = [move.card for move in legal if isinstance(move, CardMove)]
    card = rng.choice(movable if movable and luck < 0.85 else PACK)
    return f"{card}-{rng.choice('123456789FF')}"


def assert_both_play_alike(rules, number, opening, count):
    rng = random.Random(number)
    game = Game(lay_out(rules, shuffle(number)))
    actions, expected = [], []
    for step in range(len(opening) + count):
        actions.append(opening[step] if step < len(opening) else random_action(game, rng))
        try:
            game = game.play(actions[-1])
        except IllegalMoveError as refusal:
            expected.append(str(refusal))
        else:
            expected.append(state_of(game))
    case = {"rules": asdict(rules), "cards": texts(shuffle(number)), "actions": actions}
    [answers] = ask("play", [case])
    for step, (answer, wanted) in enumerate(zip(answers, expected, strict=True)):
        assert answer == wanted, actions[: step + 1]


@pytest.mark.parametrize("name", RULE_SETS)
def test_random_games_have_the_same_moves_positions_and_refusals(name):
    for number in (1, 2):
        assert_both_play_alike(RULE_SETS[name], number, [], 250)


@pytest.mark.parametrize("name", WINS)
def test_late_games_agree_too_with_finishes_and_cards_taken_back(name):
    win = WINS[name]
    opening = [*win.moves_to_finish(), "finish", "undo"]
    assert_both_play_alike(win.rules, win.number, opening, 200)


def verdict_of(position):
    return solve(position, nodes=20_000, shorten=False).verdict


def winnable_positions_with_a_card_to_send_home(rules):
    """Positions on winning lines, and one random move off them."""
    rng = random.Random(rules.name)
    starts = (lay_out(rules, shuffle(number)) for number in range(1, 500))
    lines = ((start, solve(start, nodes=50_000, shorten=False).moves) for start in starts)
    for start, line in islice((pair for pair in lines if pair[1]), 10):
        for on_line in accumulate(line[:-25], play, initial=start):
            for position in (on_line, play(on_line, rng.choice(legal_moves(on_line)))):
                if foundation_moves(position) and verdict_of(position) is Verdict.WINNABLE:
                    yield position


@pytest.mark.parametrize("rules", TABLE_RULE_SETS, ids=lambda rules: rules.name)
def test_safe_moves_never_turn_a_winnable_position_into_a_lost_one(rules):
    positions = list(winnable_positions_with_a_card_to_send_home(rules))
    answers = ask("safe", [as_json(position) for position in positions])
    verdicts = Counter(
        verdict_of(play_all(position, map(parse_move, moves)))
        for position, moves in zip(positions, answers, strict=True)
        if moves
    )
    assert verdicts[Verdict.UNWINNABLE] == 0
    assert verdicts[Verdict.WINNABLE] > 20


def test_those_positions_include_some_that_an_eager_move_home_loses():
    positions = winnable_positions_with_a_card_to_send_home(RULE_SETS["klondike-3-unlimited"])
    eager = (play(position, foundation_moves(position)[0]) for position in positions)
    assert Verdict.UNWINNABLE in map(verdict_of, eager)


@pytest.mark.parametrize("rules", TABLE_RULE_SETS[:6], ids=lambda rules: rules.name)
def test_a_waste_card_is_safe_only_in_draw_1_with_unlimited_passes(rules):
    position = Position(rules, ((),) * 7, (0,) * 7, (0,) * 4, waste=parse_cards("5C AH"))
    is_safe = (rules.draw, rules.passes) == (1, None)
    assert ask("safe", [as_json(position)]) == [["AH-F"] if is_safe else []]


@pytest.mark.parametrize(
    ("name", "foundations", "is_safe"),
    [
        ("klondike-territory", (4, 3, 5, 4), True),
        ("klondike-territory", (4, 2, 5, 4), False),
        ("klondike-territory", (3, 5, 5, 5), False),
        ("flower-garden", (4, 4, 5, 4), True),
        ("flower-garden", (4, 3, 5, 4), False),
    ],
)
def test_how_far_the_foundations_must_be_for_the_6_of_hearts(name, foundations, is_safe):
    position = Position(RULE_SETS[name], (parse_cards("6H"),), (0,), foundations)
    assert texts(foundation_moves(position)) == ["6H-F"]
    assert ask("safe", [as_json(position)]) == [["6H-F"] if is_safe else []]


def test_both_find_the_same_games_stuck():
    """Eager play runs into dead ends, where random play would wander for long."""
    cases, expected = [], []
    for rules, number in product(TABLE_RULE_SETS, range(1, 4)):
        rng, game, actions = random.Random(number), Game(lay_out(rules, shuffle(number))), []
        statuses = []
        while len(actions) < 100 and statuses.count(True) < 3 and (legal := game.legal_moves()):
            useful = [move for move in legal if leads_on(game, move)]
            actions.append(str(rng.choice(useful or [legal[-1]] * 5 + legal)))
            game = game.play(actions[-1])
            statuses.append(game.status == "stuck")
        cases.append({"rules": asdict(rules), "cards": texts(shuffle(number)), "actions": actions})
        expected.append(statuses)
    assert ask("stuck", cases) == expected
    assert sum(map(any, expected)) >= 9


def leads_on(game, move):
    before, after = game.headway, game.headway.after(move)
    spares = [len(p.stock + p.waste + p.reserve) for p in (before.position, after.position)]
    return after[1:] != before[1:] or spares[0] != spares[1]


def test_a_deal_number_gives_the_same_cards():
    numbers = [1, 1896, 2**53 + 1, 2**63 - 1, *random.Random(1).sample(range(1, 2**62), 100)]
    assert ask("shuffle", list(map(str, numbers))) == [texts(shuffle(n)) for n in numbers]
