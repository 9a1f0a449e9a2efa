"""Flower Garden's search, and its pruning rules against a search that has none."""

import random
import threading
import tracemalloc
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from paydirt.rules import PACK, Position, lay_out, play_all, shuffle
from paydirt.rules.rule_sets import FLOWER_GARDEN
from paydirt.solver import Verdict
from paydirt.solver.budget import Budget
from paydirt.solver.garden import driver as garden
from paydirt.solver.garden import search as kernel


def small_garden(seed, size, most_piles):
    """`size` cards on a few piles. Uneven foundations make take-backs matter."""
    chance = random.Random(seed)
    foundations = [13] * 4
    pull = [chance.random() ** 2 + 0.05 for _ in foundations]
    for _ in range(size):
        weights = [weight * bool(height) for weight, height in zip(pull, foundations, strict=True)]
        foundations[chance.choices(range(4), weights)[0]] -= 1
    cards = [card for card in PACK if card.rank > foundations[card.suit]]
    chance.shuffle(cards)
    bouquet = tuple(cards.pop() for _ in range(chance.randint(size // 5, size // 2)))
    count = chance.randint(2, most_piles)
    piles = tuple(tuple(cards[start::count]) for start in range(count))
    rules = replace(FLOWER_GARDEN, piles=tuple(map(len, piles)))
    return Position(rules, piles, (0,) * count, tuple(foundations), reserve=bouquet)


def plain_verdict(position, budget):
    """Try every legal move. This is the rules again, but bare enough to search with."""
    start = position.piles, position.foundations, frozenset(position.reserve)
    seen, stack = {start}, [start]
    while stack and len(seen) < budget:
        state = stack.pop()
        if sum(state[1]) == len(PACK):
            return Verdict.WINNABLE
        fresh = [after for after in _successors(*state) if after not in seen]
        seen.update(fresh)
        stack += sorted(fresh, key=lambda after: sum(after[1]))
    return Verdict.UNKNOWN if stack else Verdict.UNWINNABLE


def _successors(piles, home, bouquet):
    for card, piles_left, home_left, bouquet_left in _lifts(piles, home, bouquet):
        if home_left[card.suit] + 1 == card.rank:
            yield piles_left, _with(home_left, card.suit, card.rank), bouquet_left
        for number, pile in enumerate(piles_left):
            if not pile or pile[-1].rank == card.rank + 1:
                yield _with(piles_left, number, (*pile, card)), home_left, bouquet_left


def _lifts(piles, home, bouquet):
    for card in sorted(bouquet):
        yield card, piles, home, bouquet - {card}
    for number, pile in enumerate(piles):
        if pile:
            yield pile[-1], _with(piles, number, pile[:-1]), home, bouquet
    for suit, height in enumerate(home):
        if height:
            yield PACK[13 * suit + height - 1], piles, _with(home, suit, height - 1), bouquet


def _with(items, index, item):
    return (*items[:index], item, *items[index + 1 :])


def search(position, nodes=None, memory=2**26, stop=None):
    budget = Budget(None, nodes, memory, stop)
    verdict, moves = garden.search(position, budget)
    assert play_all(position, moves).is_won == (verdict is Verdict.WINNABLE)
    return verdict, moves, budget.nodes_spent


def outcome(position, *, is_loose, capacity=100_000):
    return kernel.advance(kernel.new_tables(position, capacity, is_loose), 10**9)[0]


def deal(number):
    return lay_out(FLOWER_GARDEN, shuffle(number))


def seeded_garden(seed):
    return small_garden(seed, 14 + seed % 14, 4)


def test_no_rule_changes_a_verdict():
    """The exact search has every rule but "merged suits", which the loose search adds."""
    decided = Counter()
    for seed in range(150):
        position = small_garden(seed, 10 + seed % 12, 3)
        if (expected := plain_verdict(position, 1000)) is not Verdict.UNKNOWN:
            decided[expected] += 1
            is_won = expected is Verdict.WINNABLE
            assert search(position)[0] is expected, position
            assert outcome(position, is_loose=False) == (kernel.WON if is_won else kernel.LOST)
            assert outcome(position, is_loose=True) == kernel.WON or not is_won, position
    assert min(decided[Verdict.WINNABLE], decided[Verdict.UNWINNABLE]) >= 15


@pytest.mark.parametrize("seed", [31, 42, 64, 182, 185, 201, 232, 257, 278, 395, 503, 537])
def test_lazy_take_backs_keep_the_wins_that_need_one(seed):
    position = seeded_garden(seed)
    verdict, moves, _ = search(position)
    assert verdict is Verdict.WINNABLE
    assert sum(move.pile is None for move in moves) > len(PACK) - position.cards_home
    assert outcome(position, is_loose=True) == kernel.WON


def test_merged_suits_lose_no_win_of_a_whole_deal():
    pairs = Counter(
        tuple(outcome(deal(number), is_loose=loose, capacity=15_000) for loose in (False, True))
        for number in range(1, 81)
    )
    assert not pairs[kernel.WON, kernel.LOST]
    assert pairs[kernel.WON, kernel.WON] >= 40
    assert pairs[kernel.LOST, kernel.LOST] + pairs[kernel.FULL, kernel.LOST] >= 2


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
