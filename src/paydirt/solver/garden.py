"""Flower Garden's exact search, in rounds with ever larger tables."""

from collections.abc import Iterator

import numpy as np

from paydirt.rules import CardMove, Move, Position, foundation_moves, lay_out, play, shuffle
from paydirt.rules.rule_sets import FLOWER_GARDEN
from paydirt.solver.budget import Budget
from paydirt.solver.kernels.garden import search as kernel
from paydirt.solver.kernels.garden.board import encode
from paydirt.solver.kernels.runs import CARDS, TO_HOME, pile_number
from paydirt.solver.solution import Verdict

_FIRST_CAPACITY = 1 << 14
_GROWTH = 8
_MAX_CAPACITY = 1 << 30  # nodes are numbered in 32 bits
WEIGHTS = np.array([4, 4, 8, 20, 10, 6, 10, 10, 6, 6, 3, 6, 20, 4, 4, 2, 10, 2, 4, 16, 16])


def search(position: Position, budget: Budget) -> tuple[Verdict, tuple[Move, ...]]:
    """The verdict on a Flower Garden position, and a winning line if there is one."""
    board, layout = encode(position)
    for capacity in _capacities(budget.memory_bytes):
        tables = kernel.new_tables(capacity)
        outcome = kernel.PAUSED
        while outcome == kernel.PAUSED and (limit := budget.next_slice()):
            outcome, spent = kernel.advance(tables, board, layout, WEIGHTS, limit)
            budget.spend(spent)
        if outcome == kernel.WON:
            return Verdict.WINNABLE, _line(position, kernel.winning_steps(tables))
        if outcome == kernel.LOST:
            return Verdict.UNWINNABLE, ()
        if outcome == kernel.PAUSED:
            break
        del tables  # before the next are made, so that the two never add up
    return Verdict.UNKNOWN, ()


def warm_up() -> None:
    """Compile the search, or load it from the cache."""
    search(lay_out(FLOWER_GARDEN, shuffle(1)), Budget(None, 1, 1 << 20, None))


def _capacities(memory_bytes: int) -> Iterator[int]:
    largest = min((memory_bytes - kernel.FIXED_BYTES) // kernel.NODE_BYTES, _MAX_CAPACITY)
    capacity = _FIRST_CAPACITY
    while capacity < largest:
        yield capacity
        capacity *= _GROWTH
    if largest > 1:
        yield largest


def _line(position: Position, steps: list[tuple[int, int]]) -> tuple[Move, ...]:
    """Spell steps out as moves, with the safe cards that went home after each."""
    moves: list[Move] = []
    for cards, target in steps:
        pile = pile_number(position, target)
        ascending = [card for number, card in enumerate(CARDS) if cards >> number & 1]
        for card in ascending if target == TO_HOME else reversed(ascending):
            moves.append(CardMove(card, pile))
            position = play(position, moves[-1])
        while move := _safe_move(position):
            moves.append(move)
            position = play(position, move)
    return tuple(moves)


def _safe_move(position: Position) -> Move | None:
    highest = min(position.foundations) + 2
    return next((move for move in foundation_moves(position) if move.card.rank <= highest), None)
