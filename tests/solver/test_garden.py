"""Flower Garden's search within its limits."""

import threading
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import pytest

from paydirt.rules import lay_out, play_all, shuffle
from paydirt.rules.rule_sets import FLOWER_GARDEN
from paydirt.solver import Verdict
from paydirt.solver.budget import Budget
from paydirt.solver.garden import driver as garden
from paydirt.solver.garden import search as kernel
from paydirt.solver.garden.pruning import ALL_PRUNING


def search(position, nodes=None, memory=2**26, stop=None):
    budget = Budget(None, nodes, memory, stop)
    verdict, moves = garden.search(position, budget)
    assert play_all(position, moves).is_won == (verdict is Verdict.WINNABLE)
    return verdict, moves, budget.nodes_spent


def outcome(position, *, is_loose, capacity=100_000):
    return kernel.advance(kernel.new_tables(position, capacity, is_loose, ALL_PRUNING), 10**9)[0]


def deal(number):
    return lay_out(FLOWER_GARDEN, shuffle(number))


def test_every_position_of_a_winning_line_is_winnable():
    start = deal(1)
    _, moves, _ = search(start)
    assert moves
    for length in (*range(0, len(moves), 5), len(moves)):
        assert search(play_all(start, moves[:length]))[0] is Verdict.WINNABLE


@pytest.fixture(scope="module")
def hard_deal():
    return next(
        start
        for start in map(deal, range(1, 100))
        if outcome(start, is_loose=False) == kernel.FULL == outcome(start, is_loose=True)
    )


@pytest.mark.parametrize("memory", [2**20, 6 * 2**20])
def test_a_full_table_is_unknown_and_within_the_limit(hard_deal, memory):
    tracemalloc.start()
    try:
        verdict, _, nodes = search(hard_deal, memory=memory)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert verdict is Verdict.UNKNOWN
    assert nodes > 1000
    assert peak <= memory


def test_a_stopped_search_is_unknown(hard_deal):
    stop = threading.Event()
    stop.set()
    assert search(hard_deal, stop=stop) == (Verdict.UNKNOWN, (), 0)


def test_the_same_budget_gives_the_same_answer_also_in_threads():
    deals = [deal(number) for number in range(1, 13)]
    with ThreadPoolExecutor(3) as pool:
        together = list(pool.map(lambda start: search(start, 50_000), deals))
    assert together == [search(start, 50_000) for start in deals]
