"""A ladder of simple, noisy players, who stand in for people.

None sees a face-down card or the undrawn stock, remembers an earlier pass, or undoes a move.
"""

from paydirt.players.ladder.driver import Rung, count_wins, play_game

__all__ = ["Rung", "count_wins", "play_game"]
