from benchmarks.autoplay import Result, play_deal, row
from paydirt.players import Strength, autoplay
from paydirt.rules import lay_out, rule_set, shuffle


def test_a_row_counts_wins_time_and_the_moves_of_wins_only():
    results = [Result(True, 100, 0.5), Result(True, 120, 0.1), *[Result(False, 9, 0.3)] * 2]
    assert row(rule_set(draw=3), results) == (
        "| Klondike, draw 3, unlimited passes | 4 | 50.0% | 15.0% to 85.0% | 0.30 | 0.50 | 110 |"
    )


def test_the_benchmark_plays_the_default_game():
    game = autoplay(lay_out(rule_set(), shuffle(2)))
    assert play_deal(rule_set(), Strength.EXPERT, 2)[:2] == (game.won, len(game.moves))
