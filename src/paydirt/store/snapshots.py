"""Games to and from the `snapshot` column, with those being played kept in memory.

A snapshot holds only the present position, so an undo from it replays the whole game. A game in
memory also has its last few positions. It is used only while it matches the stored snapshot.
"""

import json
import threading
from collections import OrderedDict
from dataclasses import replace
from functools import lru_cache

from paydirt.game import Game, from_snapshot, to_snapshot
from paydirt.notation import parse_cards
from paydirt.rules import RULE_SETS, Cards, Position, lay_out

_GAMES_KEPT = 3_000
_POSITIONS_KEPT = 10

_recent: OrderedDict[int, tuple[str, Game]] = OrderedDict()
_lock = threading.Lock()


def write_snapshot(game: Game, keep_as: int | None = None) -> str:
    snapshot = json.dumps(to_snapshot(game), separators=(",", ":"))
    if keep_as is not None:
        with _lock:
            _recent[keep_as] = snapshot, replace(game, trail=game.trail[-_POSITIONS_KEPT:])
            _recent.move_to_end(keep_as)
            if len(_recent) > _GAMES_KEPT:
                _recent.popitem(last=False)
    return snapshot


@lru_cache(maxsize=_GAMES_KEPT)
def read_deal(rules: str, cards: str) -> tuple[Cards, Position]:
    pack = parse_cards(cards)
    return pack, lay_out(RULE_SETS[rules], pack)


def read_snapshot(serial: int, start: Position, snapshot: str) -> Game:
    written, game = _recent.get(serial, (None, None))
    if game is not None and written == snapshot and game.start == start:
        return game
    return from_snapshot(start, json.loads(snapshot))
