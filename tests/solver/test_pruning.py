"""Each pruning rule of the twin search, against searches that do without it, on small positions."""

import random
from collections import Counter
from dataclasses import replace
from itertools import product

import pytest

from paydirt.rules import (
    EITHER,
    PACK,
    RULE_SETS,
    Position,
    Spare,
    builds_on,
    legal_moves,
    play,
    play_all,
    rule_set,
)
from paydirt.solver import Verdict, twins
from paydirt.solver.budget import Budget
from paydirt.solver.twins import driver
from paydirt.solver.twins.layout import ALL_PRUNING, Pruning

TWIN_RULE_SETS = {name: rules for name, rules in RULE_SETS.items() if rules.alternate_colours}
NO_PRUNING = Pruning(0)
CHOICES = [ALL_PRUNING, *Pruning, *(~rule for rule in Pruning)]

every_rule_set = pytest.mark.parametrize("rules", TWIN_RULE_SETS.values(), ids=TWIN_RULE_SETS)


@pytest.fixture(autouse=True)
def _ask_easier_games_at_once(monkeypatch):
    monkeypatch.setattr(driver, "FIRST_TRY", 4)
    monkeypatch.setattr(driver, "FIRST_TRY_IN_LAST_PASS", 4)
    monkeypatch.setattr(driver, "ORDERED_CARDS", (0, 2, 5))


def small_position(rules, seed, size, most_piles):
    """A game in progress with `size` cards left. Uneven foundations make take-backs matter."""
    chance = random.Random(seed)
    foundations = [13] * 4
    pull = [chance.random() ** 2 + 0.01 for _ in foundations]
    for _ in range(size):
        (suit,) = chance.choices(
            range(4), [p * bool(f) for p, f in zip(pull, foundations, strict=True)]
        )
        foundations[suit] -= 1
    cards = [card for card in PACK if card.rank > foundations[card.suit]]
    chance.shuffle(cards)
    spare = [cards.pop() for _ in range(chance.randint(size // 4, size // 2))]
    piles = [[] for _ in range(chance.randint(2, most_piles))]
    for card in cards:
        min(chance.sample(piles, 2), key=len).append(card)
    face_down = [max(len(pile) - 1, 0) * rules.face_down for pile in piles]
    for pile in filter(None, piles):
        fitting = [card for card in spare if builds_on(rules, card, pile[-1])]
        if fitting and chance.random() < 0.5:
            spare.remove(fitting[0])
            pile.append(fitting[0])
    position = Position(
        replace(rules, piles=tuple(map(len, piles))),
        tuple(map(tuple, piles)),
        tuple(face_down),
        tuple(foundations),
    )
    if not rules.has_stock:
        return position._replace(reserve=tuple(spare))
    drawn = chance.choice([0, chance.randint(0, len(spare))])
    return position._replace(
        waste=tuple(spare[:drawn]),
        stock=tuple(spare[drawn:]),
        pass_number=chance.randint(1, rules.passes or 1),
    )


def plain_verdict(start, budget):
    """Try every legal move of the plain rules."""
    seen, stack = {start}, [start]
    while stack and len(seen) < budget:
        position = stack.pop()
        if position.is_won:
            return Verdict.WINNABLE
        for move in reversed(legal_moves(position)):
            after = play(position, move)
            if after.redeals_left is None:
                after = after._replace(pass_number=1)
            if after not in seen:
                seen.add(after)
                stack.append(after)
    return Verdict.UNKNOWN if stack else Verdict.UNWINNABLE


def verdict(position, pruning, nodes=3_000_000):
    found, moves = driver.search(position, Budget(None, nodes, 2**24, None), pruning)
    assert play_all(position, moves).is_won == (found is Verdict.WINNABLE)
    return found


def check_against(authority, positions, choices):
    """Each choice must reach the authority's verdict: one that gives up proves nothing."""
    decided = Counter()
    for position in positions:
        if (expected := authority(position)) is not Verdict.UNKNOWN:
            decided[expected] += 1
            for pruning in choices:
                assert verdict(position, pruning) is expected, (position, pruning)
    assert min(decided[Verdict.WINNABLE], decided[Verdict.UNWINNABLE]) >= 3


def by_the_plain_rules(position):
    return plain_verdict(position, 600)


def without_pruning(position):
    return verdict(position, NO_PRUNING, nodes=30_000)


@every_rule_set
def test_the_packed_model_agrees_with_the_plain_rules(rules):
    positions = (small_position(rules, seed, 9 + seed % 6, 3) for seed in range(60))
    check_against(by_the_plain_rules, positions, [NO_PRUNING, ALL_PRUNING])


@every_rule_set
def test_no_rule_loses_a_win_alone_or_with_the_others(rules):
    positions = (small_position(rules, seed, 20 + seed % 16, 5) for seed in range(100))
    check_against(without_pruning, positions, CHOICES)


def other_supported_rules():
    """Every mix of rules that the search says it supports, and that is no rule set yet."""
    mixes = product(Spare, EITHER, EITHER, range(1, 8), (None, *range(1, 8)))
    names = "spare", "face_down", "kings_only", "draw", "passes"
    candidates = (replace(rule_set(), **dict(zip(names, mix, strict=True))) for mix in mixes)
    return [
        rules for rules in candidates if twins.supports(rules) and rules not in RULE_SETS.values()
    ]


@pytest.mark.parametrize(
    ("authority", "size", "piles", "choices"),
    [(by_the_plain_rules, 9, 3, [NO_PRUNING, ALL_PRUNING]), (without_pruning, 22, 5, CHOICES)],
    ids=["the model", "the pruning"],
)
def test_whatever_else_the_search_supports_gets_true_verdicts(authority, size, piles, choices):
    mixes = other_supported_rules()
    assert len(mixes) == 42
    positions = (
        small_position(rules, seed, size + seed % 6, piles) for seed, rules in enumerate(mixes * 5)
    )
    check_against(authority, positions, choices)
