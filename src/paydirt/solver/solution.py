"""What the solver is asked, and what it answers."""

from dataclasses import dataclass
from enum import StrEnum

from paydirt.rules import Move


class Goal(StrEnum):
    WIN = "win"
    SHORTEST = "shortest"  # a win in the fewest moves, draws and redeals among them
    HOME = "home"  # as many cards as possible on the foundations, which is the best Vegas score


class Verdict(StrEnum):
    WINNABLE = "winnable"  # with a line that was replayed through the plain rules
    UNWINNABLE = "unwinnable"  # the search was complete
    UNKNOWN = "unknown"  # time, nodes or memory ran out, or the search was stopped


@dataclass(frozen=True, slots=True)
class Solution:
    verdict: Verdict
    moves: tuple[Move, ...]  # the best line found; for the goal of a win, only a winning one
    nodes: int
    seconds: float  # to the verdict and a legal line, without compiling or shortening
    cards_home: int = 0  # after the moves
    proven: bool = False  # no line comes nearer to the goal
    lower_bound: int = 0  # with the goal of the shortest win: no win has fewer moves
