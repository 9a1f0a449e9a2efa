"""A game as JSON-ready data, so that a long one can go on without being replayed."""

from functools import lru_cache
from typing import Any

from paydirt.game.history import Game, Turn
from paydirt.game.stuck import Headway
from paydirt.notation import format_cards, parse_cards, parse_move
from paydirt.rules import Position


def to_snapshot(game: Game) -> dict[str, Any]:
    position, most_home, never_uncovered = game.headway
    return {
        "turns": " ".join([turn.text for turn in game.turns]),
        "undone": " ".join([turn.text for turn in game.undone]),
        "counts": [game.undos, game.restarts, game.rewinds],
        "piles": [format_cards(pile) for pile in position.piles],
        "face_down": list(position.face_down),
        "foundations": list(position.foundations),
        "stock": format_cards(position.stock),
        "waste": format_cards(position.waste),
        "reserve": format_cards(position.reserve),
        "pass_number": position.pass_number,
        "most_home": most_home,
        "never_uncovered": format_cards(sorted(never_uncovered)),
    }


def from_snapshot(start: Position, snapshot: dict[str, Any]) -> Game:
    """The game that `to_snapshot` saved. The data is trusted, so it must be our own."""
    position = Position(
        start.rules,
        tuple(map(parse_cards, snapshot["piles"])),
        tuple(snapshot["face_down"]),
        tuple(snapshot["foundations"]),
        parse_cards(snapshot["stock"]),
        parse_cards(snapshot["waste"]),
        parse_cards(snapshot["reserve"]),
        snapshot["pass_number"],
    )
    never_uncovered = frozenset(parse_cards(snapshot["never_uncovered"]))
    undos, restarts, rewinds = snapshot["counts"]
    return Game(
        start,
        tuple(map(_parse_turn, snapshot["turns"].split())),
        tuple(map(_parse_turn, snapshot["undone"].split())),
        undos,
        restarts,
        rewinds,
        trail=(Headway(position, snapshot["most_home"], never_uncovered),),
    )


# Nearly every turn is one of a few hundred single moves.
@lru_cache(maxsize=2048)
def _parse_turn(text: str) -> Turn:
    return Turn(map(parse_move, text.split("+")))
