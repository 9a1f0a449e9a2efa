"""Each pruning rule of the twin search on whole deals, where it must be seen to fire.

The verdicts to reach are other solvers'. A rule that never fires, or a search that gives up, fails.
"""

from collections import Counter
from typing import NamedTuple

import numpy as np
import pytest

from paydirt.rules import RULE_SETS, lay_out, play_all, rule_set, shuffle
from paydirt.solver import Verdict
from paydirt.solver.budget import Budget
from paydirt.solver.engines import Best
from paydirt.solver.twins import driver, oracle, tree
from paydirt.solver.twins.expand import LOST, WON
from paydirt.solver.twins.growing import FIRST_CAPACITY, GrowingSearch
from paydirt.solver.twins.layout import ALL_PRUNING, Pruning
from tests.support.known_deals import known_deals

SAFE, LAZY, CURSOR, ORACLE, EASIER = Pruning
# The rules that have anything to cut. A one-pass cursor follows from the cards that were played.
FIRING = {
    "klondike-1-unlimited": SAFE | LAZY,
    "klondike-1-3": ALL_PRUNING,
    "klondike-1-1": ~CURSOR,
    "klondike-3-unlimited": ALL_PRUNING,
    "klondike-3-3": ALL_PRUNING,
    "klondike-3-1": ~CURSOR,
    "northwest-territory": SAFE,
    "klondike-territory": SAFE,
}
HOUSE_FIRING = {
    **{rule_set(draw=draw): ALL_PRUNING for draw in (2, 4, 5, 6, 7)},
    **{rule_set(draw=3, passes=passes): ALL_PRUNING for passes in (2, 4, 5, 6, 7)},
    rule_set(draw=3, spaces="any"): ~LAZY,
    rule_set(draw=3, take_backs=False): ALL_PRUNING,
    rule_set(take_backs=False): SAFE | LAZY,
}
MEMORY = 2**24


class Run(NamedTuple):
    verdict: Verdict
    nodes: int
    oracles: list
    easier_outcomes: set

    @property
    def dead_keys(self):
        """What the oracle has marked lost."""
        rows = [row for asked in self.oracles for row in asked.memory[asked.memory[:, 1] < 0]]
        return [int(key) for key, finding in rows if finding == oracle._DEAD]


@pytest.fixture
def search(monkeypatch):
    """Search with the helpers called in early, and watch them."""
    oracles, outcomes = [], []
    new_oracle = driver._new_oracle

    def watch_oracle(*arguments):
        oracles.append(new_oracle(*arguments))
        return oracles[-1]

    class Watched(GrowingSearch):
        def run(self, *arguments, **options):
            outcomes.append((self, super().run(*arguments, **options)))
            return outcomes[-1][1]

    monkeypatch.setattr(driver, "_new_oracle", watch_oracle)
    monkeypatch.setattr(driver, "GrowingSearch", Watched)
    monkeypatch.setattr(driver, "FIRST_TRY", 200)
    monkeypatch.setattr(driver, "FIRST_TRY_IN_LAST_PASS", 200)

    def run(position, pruning, nodes=100_000):
        oracles.clear()
        outcomes.clear()
        budget = Budget(None, nodes, MEMORY, None)
        verdict, moves = driver.search(position, budget, pruning)
        assert play_all(position, moves).is_won == (verdict is Verdict.WINNABLE)
        easier = {outcome for game, outcome in outcomes if game is not outcomes[0][0]}
        return Run(verdict, budget.nodes_spent, oracles.copy(), easier)

    return run


def has_fired(rule, run, without):
    if rule is ORACLE:
        return bool(run.dead_keys)
    if rule is EASIER:
        return (WON if run.verdict is Verdict.WINNABLE else LOST) in run.easier_outcomes
    return run.nodes != without.nodes  # nothing but the rule differs, and a search repeats itself


@pytest.mark.parametrize("known", [Verdict.WINNABLE, Verdict.UNWINNABLE])
@pytest.mark.parametrize("name", FIRING)
def test_each_rule_fires_and_the_known_verdict_stands(search, name, known):
    # Most losses of draw 3 in one pass are proved before an easier game is asked.
    deals = known_deals(RULE_SETS[name], known, 60 if name == "klondike-3-1" else 25)
    fired, decided = Counter(), 0
    for start in deals:
        run = search(start, ALL_PRUNING)
        assert run.verdict in (known, Verdict.UNKNOWN), start
        if run.verdict is Verdict.UNKNOWN:
            continue
        decided += 1
        for rule in FIRING[name]:
            without = search(start, ~rule, run.nodes + 5_000)
            assert without.verdict in (known, Verdict.UNKNOWN), (start, rule)
            fired[rule] += has_fired(rule, run, without)
    assert decided >= len(deals) / 2
    assert [rule for rule in FIRING[name] if not fired[rule]] == []


def check_cards_home(starts, rules_to_fire):
    """Without each rule, as many cards must go home, and at least once by another search."""

    def most_home(start, pruning, nodes):
        budget = Budget(None, nodes, MEMORY, None)
        best = driver.most_home(start, budget, Best((), 0, False), pruning)
        assert play_all(start, best.moves).cards_home == best.cards_home
        return best, budget.nodes_spent

    fired = Counter()
    for start in starts:
        best, nodes = most_home(start, ALL_PRUNING, 20_000)
        for rule in rules_to_fire if best.proven else ():
            without, other_nodes = most_home(start, ~rule, 40_000)
            assert without.cards_home <= best.cards_home, (start, rule)
            assert without.cards_home == best.cards_home or not without.proven, (start, rule)
            fired[rule] += without.proven and nodes != other_nodes
    assert [rule for rule in rules_to_fire if not fired[rule]] == []


@pytest.mark.parametrize("name", FIRING)
def test_each_rule_fires_and_loses_no_card_of_a_lost_deal(search, name):
    check_cards_home(known_deals(RULE_SETS[name], Verdict.UNWINNABLE, 20), FIRING[name])


@pytest.mark.parametrize("rules", HOUSE_FIRING, ids=lambda rules: rules.name)
def test_each_rule_fires_under_each_house_rule_and_loses_no_card(search, rules):
    # Most deals of draw 7 are decided before the oracle is asked.
    numbers = range(1, 50 if rules.draw == 7 else 13)
    check_cards_home([lay_out(rules, shuffle(n)) for n in numbers], HOUSE_FIRING[rules])


@pytest.mark.parametrize("name", [name for name, rules in FIRING.items() if ORACLE in rules])
def test_what_the_oracle_marks_lost_is_lost_to_a_search_with_no_memory(search, name):
    checked = 0
    for start in known_deals(RULE_SETS[name], Verdict.WINNABLE, 20):
        run = search(start, ~EASIER)
        for key in run.dead_keys[:: len(run.dead_keys) // 10 + 1]:
            loose = run.oracles[0].search._replace(tree=tree.new_tree(FIRST_CAPACITY))
            fresh = GrowingSearch(loose, key, Budget(None, 10**6, MEMORY, None), MEMORY)
            assert fresh.run(oracle.Oracle(loose, np.empty((0, 2), np.int64)), 10**6) == LOST
            checked += 1
    assert checked >= 10
