"""Games to and from the `snapshot` column, with the latest ones kept in memory.

A snapshot holds only the present position, so an undo from it replays the whole game. A game in
memory also has its last few positions. It is used only while it matches the stored snapshot.
"""

import json
import threading
from collections import OrderedDict
from dataclasses import replace

from paydirt.game import Game, from_snapshot, to_snapshot
from paydirt.rules import Position

_GAMES_KEPT = 1_000
_POSITIONS_KEPT = 30

_recent: OrderedDict[str, tuple[str, Game]] = OrderedDict()
_lock = threading.Lock()


def write_snapshot(game_id: str, game: Game) -> str:
    snapshot = json.dumps(to_snapshot(game), separators=(",", ":"))
    with _lock:
        _recent[game_id] = snapshot, replace(game, trail=game.trail[-_POSITIONS_KEPT:])
        _recent.move_to_end(game_id)
        if len(_recent) > _GAMES_KEPT:
            _recent.popitem(last=False)
    return snapshot


def read_snapshot(game_id: str, start: Position, snapshot: str) -> Game:
    written, game = _recent.get(game_id, (None, None))
    if game is not None and written == snapshot and game.start == start:
        return game
    return from_snapshot(start, json.loads(snapshot))
