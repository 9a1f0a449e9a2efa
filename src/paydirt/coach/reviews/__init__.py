"""Looking back over a game: where it was thrown away, and how short it could have been."""

from itertools import accumulate
from typing import NamedTuple

from paydirt.coach.deciding import Decider, Limits
from paydirt.coach.hints import Hint, hint_from_plan
from paydirt.coach.plan import Plan, winning_line
from paydirt.coach.turning_point import find_turning_point
from paydirt.game import Game
from paydirt.players import would_play
from paydirt.rules import Move, Sight, play
from paydirt.solver.budget import Stop


class Mistake(NamedTuple):
    """A move from a position proved winnable to one proved lost."""

    number: int  # counted from 1
    move: Move
    better: Hint | None  # None only if a proven deal took too long to solve again
    computer_too: bool  # whether the player that does not peek would have made it


class Review(NamedTuple):
    """Positions are counted by the moves made: 0 is the deal."""

    last_winnable: int | None
    first_lost: int | None
    mistake: Mistake | None
    solver_move_count: int | None


def review(
    game: Game, proven: bool, known: Plan, limits: Limits, stop: Stop | None = None
) -> Review:
    moves = game.moves
    positions = list(accumulate(moves, play, initial=game.start))
    decider = Decider(limits.doubled(), stop, known)
    last_winnable, first_lost, plan = find_turning_point(positions, decider, proven=proven)
    mistake = None
    if last_winnable is not None and first_lost == last_winnable + 1:
        move = moves[last_winnable]
        better = hint_from_plan(positions[last_winnable], plan)
        computer_too = would_play(Sight.of(game.start, moves[:last_winnable]), move)
        mistake = Mistake(first_lost, move, better, computer_too)
    from_the_deal = () if first_lost == 0 else Decider(limits, stop).decide(game.start).plan
    line = winning_line(game.start, from_the_deal)
    return Review(last_winnable, first_lost, mistake, len(line) if line else None)
