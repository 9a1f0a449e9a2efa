"""The strongest player's opinion of a person's game, one move at a time."""

from dataclasses import replace

from paydirt.players.expert.driver import plan_for_a_person
from paydirt.players.expert.salvage import Moves
from paydirt.rules import FOUNDATION, REDEAL, CardMove, Move, Sight
from paydirt.solver import Goal

# Bounds the plans that one suggestion retraces. No plan needs so many to make progress.
_MOST_DETOURS = 16


def suggest_line(sight: Sight, seed: int = 0, goal: Goal = Goal.WIN) -> Moves:
    """The line that the strongest player has in mind; none if it would give up.

    Only the last move can show a new card. Following its suggestions never goes round in circles:
    once a plan has made a move that could be taken back, it is kept to until it has made progress.
    """
    made = tuple(move for _, move in sight.trail)
    detours = [index for index, move in enumerate(made) if _is_detour(move)]
    latest_batch = (len(detours) - 1) // _MOST_DETOURS * _MOST_DETOURS
    earliest = _since_the_last_circle(sight)
    for index in (each for each in detours[latest_batch:] if each >= earliest):
        line, followed = plan_for_a_person(sight.trail[index][0], seed, goal), made[index:]
        if len(line) > len(followed) and line[: len(followed)] == followed:
            return line[len(followed) :]
    return plan_for_a_person(sight, seed, goal)


def _since_the_last_circle(sight: Sight) -> int:
    """The step of the trail from which no table comes twice. No plan began before it."""
    sights = [*(before for before, _ in sight.trail), sight]
    tables: set[Sight] = set()
    while sights and (table := replace(sights[-1], pass_number=1)) not in tables:
        tables.add(table)
        sights.pop()
    return len(sights)


def _is_detour(move: Move) -> bool:
    """Every cycle of moves has one of these."""
    return move is REDEAL or (isinstance(move, CardMove) and move.pile is not FOUNDATION)
