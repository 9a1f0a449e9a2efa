"""The strongest player: what it does next, in any game."""

from paydirt.players.foraging import Line, forage
from paydirt.players.sight import Sight
from paydirt.rules import DRAW
from paydirt.solver.budget import Stop


def plan(sight: Sight, seed: int, stop: Stop | None = None) -> Line:
    """The next few moves; only the last can show a new card. None when the player gives up."""
    return (DRAW,) if sight.unturned else forage(sight.imagine(), hopeful=True)
