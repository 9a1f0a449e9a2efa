"""The playouts: what they find, and that the expert goes by it."""

import pytest

from paydirt.notation import parse_move
from paydirt.players import chance_after
from paydirt.players.expert import driver
from paydirt.players.expert.choosing import Thinker
from paydirt.rules import Sight, play_all, rule_set
from tests.support.games import table
from tests.support.hiding import deal


@pytest.fixture(scope="module")
def close_calls():
    """The sights of one game at which the network alone leaves several options."""
    position, sights = deal(rule_set(draw=3), 1), []
    while (sight := Sight.of(position)).unseen > 6 and (line := driver.plan(sight, seed=0)):
        if len(Thinker(sight, 0).shortlist()) > 2:
            sights.append(sight)
        position = play_all(position, line)
    assert len(sights) >= 3
    return sights


def test_the_budget_is_spent_on_playouts(close_calls):
    for sight in close_calls:
        work = {}
        for nodes in (0, driver.PLAYOUT_NODES):
            thinker = Thinker(sight, 0)
            thinker.choose(nodes)
            work[nodes] = thinker._search["work"]
        assert work[0] < work[nodes]
        assert nodes / 2 <= work[nodes] <= work[0] + 1.1 * nodes


def test_playouts_overrule_the_network(close_calls):
    firsts = [Thinker(sight, 0).shortlist()[0].steps for sight in close_calls]
    chosen = [Thinker(sight, 0).choose(driver.PLAYOUT_NODES).steps for sight in close_calls]
    assert chosen != firsts


def test_the_option_that_plays_out_best_is_chosen_wherever_the_network_ranked_it(close_calls):
    class Rigged(Thinker):
        def play_out(self, option, shuffle, turns):
            super().play_out(option, shuffle, turns)
            return float(option.steps == self.winner)

    for option in Thinker(close_calls[0], 0).shortlist():
        thinker = Rigged(close_calls[0], 0)
        thinker.winner = option.steps
        assert thinker.choose(30_000).steps == option.steps


def test_playouts_give_the_true_chance_of_a_gamble():
    """The 5 goes home. If the 6 turns up, all follow; if the 7, it buries the 6 for good."""
    start = table(
        rule_set(), "8C", "9C", "7C 6C / 5C", "TC", "JC", "QC", "KC", home=(4, 13, 13, 13)
    )
    assert chance_after(Sight.of(start), parse_move("5C-F")) == 0.5
