"""Turns a line into a short and natural one."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from paydirt.compiled.bits import Words
from paydirt.compiled.card_sets import ALL_CARDS, CARDS, NUMBERS, home_set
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
from paydirt.solver.shorten.beam import Style, best_steps, new_beam
from paydirt.solver.shorten.board import HOME, PLACE_BITS, Setup, encode
from paydirt.solver.shorten.estimate import Estimator, fewest_moves, new_estimator
from paydirt.solver.shorten.guide import Guide, follow
from paydirt.solver.shorten.network import network_for
from paydirt.solver.shorten.sweep import sweep

# A loyal sweep trims the line that it is given; a free one looks for another way to win. Each runs
# only if the line has more moves than this beyond those that it surely needs, for a whole deal.
_SWEEPS = (
    (0, Style(width=10, crowd=6, loyalty=30, caution=45, spares=2)),
    (54, Style(width=18, crowd=18, loyalty=300)),
    (0, Style(width=14, crowd=3, caution=10, spares=2)),
    (50, Style(width=24, crowd=24, loyalty=160, caution=20)),
    (22, Style(width=66, crowd=6, loyalty=-6, spares=2)),
    (44, Style(width=36, crowd=6, loyalty=20, caution=40, spares=4)),
    (24, Style(width=10, crowd=10, loyalty=50, caution=30)),
    (52, Style(width=30, crowd=30, loyalty=120, caution=30)),
    (40, Style(width=130, crowd=8, caution=5, spares=2)),
)
_WORK_IN_A_DEAL = 97
_BOARDS_PER_CALL = 6000  # a few milliseconds


def shorten(
    position: Position,
    moves: Sequence[Move],
    stop: Stop | None = None,
    sweeps: Sequence[Style] = (),
    *,
    known_to_win: bool = False,
) -> tuple[Move, ...]:
    """A line that sends home all that `moves` does, in no more moves. If stopped, the best yet."""
    rules = position.rules
    rules.require(supports(rules), "The shortener")
    # Compiled code checks nothing, so it must only see a legal line.
    wanted = ALL_CARDS if known_to_win else home_set(play_all(position, moves))
    setup, start = encode(position, wanted)
    guide = follow(setup, start, steps_of(moves))
    estimator = new_estimator(setup, start, network_for(rules))
    fewest = fewest_moves(setup, estimator, start)
    for slack, style in [(0, style) for style in sweeps] or sweeps_for(rules):
        if (guide.length - fewest) * _WORK_IN_A_DEAL > slack * guide.work:
            guide = improve(setup, estimator, guide, style, stop)
    # The beam tells positions apart by a hash, so a clash could join two lines wrongly.
    line = spelled_out(position, guide.steps)
    if line is None or wanted & ~home_set(line.position) or len(line.moves) > len(moves):
        return tuple(moves)
    return tuple(line.moves)


@cache
def sweeps_for(rules: RuleSet) -> tuple[tuple[int, Style], ...]:
    if rules.has_stock and rules.passes is None:  # a larger draw has more ways to go wrong
        return _SWEEPS if rules.draw == 1 else (*_SWEEPS, (36, Style(width=80, crowd=8, spares=3)))
    # With no redeals to waste, a line's length says little of what it has to lose.
    last = Style(width=160, crowd=16 if rules.has_stock else 60)
    return (*((0, style) for _, style in _SWEEPS), (0, last), (0, Style(30, 30, loyalty=40)))


@cache
def warm_up(rules: RuleSet) -> None:
    """Compile the search, or load it from the cache."""
    setup, start = encode(last_king(rules))
    guide = follow(setup, start, steps_of([CardMove(PACK[-1], FOUNDATION)]))
    improve(setup, new_estimator(setup, start, network_for(rules)), guide, Style(1, 1))


def last_king(rules: RuleSet) -> Position:
    """A position that one move wins."""
    piles = ((PACK[-1],), *((),) * (len(rules.piles) - 1))
    return Position(rules, piles, (0,) * len(piles), (KING, KING, KING, KING - 1))


def improve(
    setup: Setup, estimator: Estimator, guide: Guide, style: Style, stop: Stop | None = None
) -> Guide:
    """The guide after one sweep."""
    beam = new_beam(guide, style)
    # A sweep with no loyalty or caution is not told what the guide may have needed.
    lead = guide if style.caution or style.loyalty > 0 else guide._replace(leaders=0, bare=0)
    levels, at_once = np.arange(guide.work, 0, -1), _BOARDS_PER_CALL // style.width + 1
    for first in range(0, len(levels), at_once):
        if stop is not None and stop.is_set():
            break
        sweep(setup, estimator, lead, beam, style, levels[first : first + at_once])
    steps = best_steps(beam)
    return follow(setup, guide.boards[0], steps) if len(steps) else guide


def steps_of(moves: Sequence[Move]) -> Words:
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
