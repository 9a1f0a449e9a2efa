"""Turns a winning line into a short and natural one."""

from collections.abc import Sequence

import numpy as np

from paydirt.rules import (
    FOUNDATION,
    PACK,
    CardMove,
    Move,
    Position,
    RuleSet,
    play,
    stock_move,
)
from paydirt.solver.budget import Stop
from paydirt.solver.kernels.bits import Words
from paydirt.solver.kernels.runs import CARDS, NUMBERS
from paydirt.solver.kernels.shorten.beam import best_steps, new_beam, sweep
from paydirt.solver.kernels.shorten.board import HOME, PLACE_BITS, Game, encode
from paydirt.solver.kernels.shorten.guide import LEVELS, Guide, follow

WEIGHTS = np.array([16, 14, 12, 4, 0, 0, 2, 4, 10, 2, 4, 0, 12, 2, 2, 8, 1, 0])
# Each sweep's width and loyalty.
_SWEEPS = ((40, 16), (200, 0), (100, 4))
_LEVELS_PER_CALL = 15


def shorten(
    position: Position, moves: Sequence[Move], stop: Stop | None = None
) -> tuple[Move, ...]:
    """A winning line no longer than `moves`, which must win. If stopped, the best so far."""
    game, start = encode(position)
    guide = follow(game, start, _steps(moves))
    for width, loyalty in _SWEEPS:
        guide = _improve(game, guide, width, loyalty, stop)
    return _moves(position, guide.steps)


def warm_up(rules: RuleSet) -> None:
    """Compile the search, or load it from the cache."""
    piles = ((PACK[-1],), *((),) * (len(rules.piles) - 1))
    last_king = Position(rules, piles, (0,) * len(piles), (13, 13, 13, 12))
    shorten(last_king, [CardMove(PACK[-1], FOUNDATION)])


def _improve(game: Game, guide: Guide, width: int, loyalty: int, stop: Stop | None) -> Guide:
    beam = new_beam(guide, width, loyalty, WEIGHTS)
    for level in range(LEVELS - 1, -1, -_LEVELS_PER_CALL):
        if stop is not None and stop.is_set():
            return guide
        sweep(game, guide, beam, level, max(level - _LEVELS_PER_CALL + 1, 0))
    steps = best_steps(beam)
    return follow(game, guide.boards[0], steps) if len(steps) else guide


def _steps(moves: Sequence[Move]) -> Words:
    steps = [
        NUMBERS[move.card] << PLACE_BITS | (HOME if move.pile is FOUNDATION else move.pile)
        for move in moves
        if isinstance(move, CardMove)
    ]
    return np.array(steps, np.int64)


def _moves(position: Position, steps: Words) -> tuple[Move, ...]:
    """Spell the steps out, each after the draws that bring its card up."""
    moves: list[Move] = []
    for step in steps.tolist():
        number, place = divmod(step, 1 << PLACE_BITS)
        card = CARDS[number]
        while (card in position.stock or card in position.waste[:-1]) and (
            tap := stock_move(position)
        ):
            moves.append(tap)
            position = play(position, tap)
        moves.append(CardMove(card, FOUNDATION if place == HOME else place))
        position = play(position, moves[-1])
    return tuple(moves)
