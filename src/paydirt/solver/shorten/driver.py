"""Turns a line into a short and natural one."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from paydirt.compiled.bits import Words
from paydirt.compiled.card_sets import CARDS, NUMBERS, home_set
from paydirt.rules import (
    FOUNDATION,
    KING,
    PACK,
    CardMove,
    IllegalMoveError,
    Move,
    Position,
    RuleSet,
    play_all,
)
from paydirt.solver.budget import Stop
from paydirt.solver.real_moves import LineMaker
from paydirt.solver.shorten import supports
from paydirt.solver.shorten.beam import Style, best_steps, new_beam, sweep
from paydirt.solver.shorten.board import HOME, PLACE_BITS, Setup, encode
from paydirt.solver.shorten.guide import Guide, follow

# A loyal sweep trims the line that it is given; a free one looks for another way to win.
_SWEEPS = (
    Style(width=30, crowd=30, loyalty=640),
    Style(width=30, crowd=30, loyalty=224),
    Style(width=40, crowd=40, loyalty=96),
    Style(width=240, crowd=16, loyalty=0),
    Style(width=50, crowd=50, loyalty=48),
    Style(width=50, crowd=10, loyalty=24),
    Style(width=360, crowd=44, loyalty=8),
)
_BOARDS_PER_CALL = 6000  # a few milliseconds
BYTES_PER_WIDTH = 20_000  # of a wide sweep, at most


def shorten(
    position: Position,
    moves: Sequence[Move],
    stop: Stop | None = None,
    sweeps: Sequence[Style] = (),
) -> tuple[Move, ...]:
    """A line that sends home all that `moves` does, in no more moves. If stopped, the best yet."""
    position.rules.require(supports(position.rules), "The shortener")
    # Compiled code checks nothing, so it must only see a legal line.
    wanted = home_set(play_all(position, moves))
    setup, start = encode(position, wanted)
    guide = follow(setup, start, _steps(moves))
    for style in sweeps or _SWEEPS:
        guide = _improve(setup, guide, style, stop)
    # The beam tells positions apart by a hash, so a clash could join two lines wrongly.
    line = spelled_out(position, guide.steps)
    if line is None or wanted & ~home_set(line.position) or len(line.moves) > len(moves):
        return tuple(moves)
    return tuple(line.moves)


@cache
def warm_up(rules: RuleSet) -> None:
    """Compile the search, or load it from the cache."""
    shorten(last_king(rules), [CardMove(PACK[-1], FOUNDATION)], sweeps=_SWEEPS[:1])


def last_king(rules: RuleSet) -> Position:
    """A position that one move wins."""
    piles = ((PACK[-1],), *((),) * (len(rules.piles) - 1))
    return Position(rules, piles, (0,) * len(piles), (KING, KING, KING, KING - 1))


def _improve(setup: Setup, guide: Guide, style: Style, stop: Stop | None) -> Guide:
    beam = new_beam(guide, style)
    levels = max(_BOARDS_PER_CALL // style.width, 1)
    for level in range(len(guide.marks) - 1, -1, -levels):
        if stop is not None and stop.is_set():
            return guide
        sweep(setup, guide, beam, level, max(level - levels + 1, 0))
    steps = best_steps(beam)
    return follow(setup, guide.boards[0], steps) if len(steps) else guide


def _steps(moves: Sequence[Move]) -> Words:
    steps = [
        NUMBERS[move.card] << PLACE_BITS | (HOME if move.pile is FOUNDATION else move.pile)
        for move in moves
        if isinstance(move, CardMove)
    ]
    return np.array(steps, np.int64)


def spelled_out(position: Position, steps: Words) -> LineMaker | None:
    """The steps, each after the draws that bring its card up, unless one of them is illegal."""
    line = LineMaker(position)
    try:
        for step in steps.tolist():
            number, place = divmod(step, 1 << PLACE_BITS)
            line.draw_to(CARDS[number])
            line.play(CardMove(CARDS[number], FOUNDATION if place == HOME else place))
    except IllegalMoveError:
        return None
    return line
