"""The strongest player's opinion of a person's game, one move at a time."""

from paydirt.players.expert.driver import keeps_chances, plan
from paydirt.rules import FOUNDATION, REDEAL, CardMove, Move, Sight

# Bounds the plans that one suggestion retraces. No plan needs so many to make progress.
_MOST_DETOURS = 16


def suggest(sight: Sight, seed: int = 0) -> Move | None:
    """The move that the strongest player would make, or None if it would give up.

    Following its suggestions never goes round in circles: once a plan has made a move that could
    be taken back, that plan is kept to until it has made progress.
    """
    made = tuple(move for _, move in sight.trail)
    detours = [index for index, move in enumerate(made) if _is_detour(move)]
    latest_batch = (len(detours) - 1) // _MOST_DETOURS * _MOST_DETOURS
    for index in detours[latest_batch:]:
        line, followed = plan(sight.trail[index][0], seed), made[index:]
        if len(line) > len(followed) and line[: len(followed)] == followed:
            return line[len(followed)]
    return next(iter(plan(sight, seed)), None)


def would_play(sight: Sight, move: Move, seed: int = 0) -> bool:
    """Whether the strongest player would make this move, or rates it as good as its own.

    Many moves differ from its own only in order, and many are made before the stock has been
    seen. With no card unseen, there is no luck to allow for, and only its own move counts.
    """
    return move == suggest(sight, seed) or keeps_chances(sight, move, seed)


def _is_detour(move: Move) -> bool:
    """Every cycle of moves has one of these."""
    return move is REDEAL or (isinstance(move, CardMove) and move.pile is not FOUNDATION)
