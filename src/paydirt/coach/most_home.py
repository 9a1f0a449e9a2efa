"""Hints for a game that cannot be won: the most cards home, which is the best Vegas score."""

from collections.abc import Sequence
from typing import NamedTuple
from zlib import crc32

from paydirt.coach.deciding import Limits
from paydirt.coach.hints import Hint, told, without_a_move
from paydirt.coach.natural import natural_way
from paydirt.coach.plan import Plan, plan_of, winning_tail
from paydirt.game import Game
from paydirt.rules import Move, Position
from paydirt.solver import Goal, Verdict, solve
from paydirt.solver.budget import Stop


class HomePlan(NamedTuple):
    """The best line found from a lost position."""

    plan: Plan
    cards_home: int
    proven: bool
    # The moves that led to that position: how many, and their checksum.
    made: int
    checksum: int

    def holds_in(self, game: Game) -> bool:
        """Whether the game has come by that position. After an undo, more may be possible."""
        return _checksum(game.moves[: self.made]) == self.checksum


def home_plan(game: Game, limits: Limits, stop: Stop | None = None) -> HomePlan:
    """For a game that has been proved lost."""
    position, (seconds, memory_mb) = game.position, limits
    best = solve(position, goal=Goal.HOME, seconds=seconds, memory_mb=memory_mb, stop=stop)
    plan = plan_of(position, best.moves)
    return HomePlan(plan, best.cards_home, best.proven, game.move_count, _checksum(game.moves))


def hint_for_most_home(position: Position, home: HomePlan) -> tuple[Hint, HomePlan] | None:
    """A hint and the plan to keep, unless the plan no longer reaches its count or is used up."""
    aim = home.cards_home
    if position.cards_home >= aim:
        return (without_a_move(Verdict.UNWINNABLE, "no_more_home"), home) if home.proven else None
    if (tail := winning_tail(position, home.plan, aim)) is None:
        return None
    ahead, line = natural_way(position, *tail, aim)
    return Hint(Verdict.UNWINNABLE, *told(position, line)), home._replace(plan=ahead)


def _checksum(moves: Sequence[Move]) -> int:
    return crc32(" ".join(map(str, moves)).encode())
