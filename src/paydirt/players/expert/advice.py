"""The strongest player's opinion of a person's game, one move at a time."""

from paydirt.players.expert.driver import plan
from paydirt.players.expert.judging import chance_after, chances
from paydirt.players.expert.salvage import Moves
from paydirt.rules import FOUNDATION, REDEAL, CardMove, Move, Sight
from paydirt.solver import Goal

# Bounds the plans that one suggestion retraces. No plan needs so many to make progress.
_MOST_DETOURS = 16
_AS_GOOD = 0.95  # the share of its chances that a move must keep; playouts cannot tell closer


def suggest_line(sight: Sight, seed: int = 0, goal: Goal = Goal.WIN) -> Moves:
    """The line that the strongest player has in mind; none if it would give up.

    Only the last move can show a new card. Following its suggestions never goes round in circles:
    once a plan has made a move that could be taken back, it is kept to until it has made progress.
    """
    made = tuple(move for _, move in sight.trail)
    detours = [index for index, move in enumerate(made) if _is_detour(move)]
    latest_batch = (len(detours) - 1) // _MOST_DETOURS * _MOST_DETOURS
    for index in detours[latest_batch:]:
        line, followed = plan(sight.trail[index][0], seed, goal=goal), made[index:]
        if len(line) > len(followed) and line[: len(followed)] == followed:
            return line[len(followed) :]
    return plan(sight, seed, goal=goal)


def suggest(sight: Sight, seed: int = 0) -> Move | None:
    """The move that the strongest player would make, or None if it would give up."""
    return next(iter(suggest_line(sight, seed)), None)


def would_play(sight: Sight, move: Move, seed: int = 0) -> bool:
    """Whether the strongest player would make this move, or rates it as good as its own.

    Many moves differ from its own only in order, and many are made before the stock has been
    seen. With no card unseen, there is no luck to allow for, and only its own move counts.
    """
    if move == suggest(sight, seed):
        return True
    return bool(sight.unseen) and chance_after(sight, move) >= _AS_GOOD * chances(sight).chance


def _is_detour(move: Move) -> bool:
    """Every cycle of moves has one of these."""
    return move is REDEAL or (isinstance(move, CardMove) and move.pile is not FOUNDATION)
