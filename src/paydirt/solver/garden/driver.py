"""Flower Garden's search: rounds with ever larger tables, each exact and then loose."""

from collections.abc import Iterator

from paydirt.compiled.bits import Words
from paydirt.compiled.card_sets import CARDS
from paydirt.compiled.decorators import uncompiled
from paydirt.rules import FOUNDATION, PACK, Card, CardMove, Move, Position, lay_out, play_all
from paydirt.rules.rule_sets import FLOWER_GARDEN
from paydirt.solver.budget import Budget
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
        outcome, moves = _round(position, capacity, budget, pruning, is_loose=False)
        if outcome == kernel.WON:
            if not play_all(position, moves).is_won:
                raise AssertionError("The search's line does not win.")
            return Verdict.WINNABLE, moves
        if outcome == kernel.FULL and try_loose:
            outcome, _ = _round(position, capacity, budget, pruning, is_loose=True)
            try_loose = outcome != kernel.WON
        if outcome == kernel.LOST:
            return Verdict.UNWINNABLE, ()
        if outcome == kernel.PAUSED:
            break
    return Verdict.UNKNOWN, ()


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


def _round(
    position: Position, capacity: int, budget: Budget, pruning: GardenPruning, *, is_loose: bool
) -> tuple[int, tuple[Move, ...]]:
    tables = kernel.new_tables(position, capacity, is_loose, pruning)
    outcome = kernel.PAUSED
    while outcome == kernel.PAUSED and (limit := budget.next_slice()):
        outcome, spent = kernel.advance(tables, min(limit, _SLICE))
        budget.spend(spent)
    has_line = outcome == kernel.WON and not is_loose
    return outcome, _name_cards(kernel.winning_trail(tables)) if has_line else ()


def _name_cards(trail: Words) -> tuple[Move, ...]:
    """A card is only named as it goes home, so follow each one back from there."""
    piles: list[list[Card]] = [[] for _ in range(PILES)]
    moves = []
    for move in reversed(trail.tolist()):
        cards, source, target = uncompiled(read_move)(move)
        card = CARDS[cards.bit_length() - 1] if target == HOME else piles[target].pop()
        if source < PILES:
            piles[source].append(card)
        moves.append(CardMove(card, FOUNDATION if target == HOME else target))
    return tuple(reversed(moves))
