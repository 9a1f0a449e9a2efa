"""Flower Garden's search: rounds with ever larger tables, each exact and then loose."""

from collections.abc import Iterator
from typing import NamedTuple

from paydirt.compiled.bits import Words
from paydirt.compiled.card_sets import CARDS, NUMBERS
from paydirt.compiled.decorators import uncompiled
from paydirt.rules import FOUNDATION, PACK, Card, CardMove, Move, Position, lay_out, play_all
from paydirt.rules.rule_sets import FLOWER_GARDEN
from paydirt.solver.budget import Budget
from paydirt.solver.engines import Best
from paydirt.solver.garden import PILES
from paydirt.solver.garden import search as kernel
from paydirt.solver.garden.board import HOME, read_move
from paydirt.solver.garden.pruning import ALL_PRUNING, GardenPruning
from paydirt.solver.solution import Verdict

_FIRST_CAPACITY = 1 << 14
_GROWTH = 6
_MAX_CAPACITY = 1 << 30  # nodes are numbered in 32 bits
_SLICE = 10_000  # a few milliseconds of these nodes


def search(
    position: Position, budget: Budget, pruning: GardenPruning = ALL_PRUNING
) -> tuple[Verdict, tuple[Move, ...]]:
    """The verdict on a Flower Garden position, and a winning line if there is one."""
    try_loose = pruning.merged_suits
    for capacity in _capacities(budget.memory_bytes):
        found = _round(position, capacity, budget, pruning, len(PACK), is_loose=False)
        if found.outcome == kernel.WON:
            return Verdict.WINNABLE, found.moves
        if found.outcome == kernel.FULL and try_loose:
            found = _round(position, capacity, budget, pruning, len(PACK), is_loose=True)
            try_loose = found.outcome != kernel.WON
        if found.outcome == kernel.LOST:
            return Verdict.UNWINNABLE, ()
        if found.outcome == kernel.PAUSED:
            break
    return Verdict.UNKNOWN, ()


def most_home(
    position: Position, budget: Budget, best: Best, pruning: GardenPruning = ALL_PRUNING
) -> Best:
    """Search every board, or until the best line does as well as the whole loose search."""
    pruning = pruning._replace(lazy_home=False)  # a card counts, also if none follows it home
    try_loose, bound = pruning.merged_suits, len(PACK)
    for capacity in _capacities(budget.memory_bytes):
        found = _round(position, capacity, budget, pruning, best.cards_home + 1, is_loose=False)
        if found.moves:
            best = Best(found.moves, found.cards_home, proven=False)
        if found.outcome == kernel.FULL and try_loose:
            found = _round(position, capacity, budget, pruning, len(PACK), is_loose=True)
            try_loose = found.outcome == kernel.FULL
        if found.outcome == kernel.LOST:
            bound = found.cards_home
        if best.cards_home >= bound or found.outcome == kernel.PAUSED:
            break
    return best._replace(proven=best.cards_home >= bound)


def warm_up() -> None:
    """Compile the search, or load it from the cache."""
    search(lay_out(FLOWER_GARDEN, PACK[::-1]), Budget(None, None, 1 << 24, None))


def _capacities(memory_bytes: int) -> Iterator[int]:
    """Starting afresh in a larger table costs less than moving there, and never needs both."""
    largest = min((memory_bytes - kernel.FIXED_BYTES) // kernel.NODE_BYTES, _MAX_CAPACITY)
    capacity = _FIRST_CAPACITY
    while 2 * capacity < largest:
        yield capacity
        capacity *= _GROWTH
    if largest > 0:
        yield largest


class _Found(NamedTuple):
    outcome: int
    cards_home: int
    moves: tuple[Move, ...]  # of an exact round, if they send enough cards home


def _round(
    position: Position,
    capacity: int,
    budget: Budget,
    pruning: GardenPruning,
    enough: int,
    *,
    is_loose: bool,
) -> _Found:
    tables = kernel.new_tables(position, capacity, is_loose, pruning)
    outcome = kernel.PAUSED
    while outcome == kernel.PAUSED and (limit := budget.next_slice()):
        outcome, spent = kernel.advance(tables, min(limit, _SLICE))
        budget.spend(spent)
    cards_home = kernel.most_home(tables)
    if is_loose or cards_home < enough:
        return _Found(outcome, cards_home, ())
    moves = _name_cards(kernel.best_trail(tables))
    if play_all(position, moves).cards_home != cards_home:
        raise AssertionError("The search's line falls short.")
    return _Found(outcome, cards_home, moves)


def _name_cards(trail: Words) -> tuple[Move, ...]:
    """A card is only named as it goes home, so follow each one back from there.

    One that stays on a pile takes any of its names that no later move has used.
    """
    piles: list[list[Card]] = [[] for _ in range(PILES)]
    moves = []
    used = 0
    for move in reversed(trail.tolist()):
        cards, source, target = uncompiled(read_move)(move)
        if target != HOME and piles[target]:
            card = piles[target].pop()
        else:
            card = CARDS[(cards & ~used or cards).bit_length() - 1]
        used |= 1 << NUMBERS[card]
        if source < PILES:
            piles[source].append(card)
        moves.append(CardMove(card, FOUNDATION if target == HOME else target))
    return tuple(reversed(moves))
