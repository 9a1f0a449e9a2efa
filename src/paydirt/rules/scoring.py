"""Scores. Each depends only on the position, so no cycle of moves can gain anything."""

from enum import StrEnum

from paydirt.rules.position import Position


class Scoring(StrEnum):
    NONE = "none"
    POINTS = "points"
    VEGAS = "vegas"


def cards_turned_up(position: Position) -> int:
    """How many tableau cards have been turned up since the deal."""
    rules = position.rules
    dealt_face_down = sum(rules.piles) - len(rules.piles) if rules.face_down else 0
    return dealt_face_down - sum(position.face_down)


def score(position: Position, scoring: Scoring) -> int | None:
    match scoring:
        case Scoring.NONE:
            return None
        case Scoring.POINTS:
            return 10 * position.cards_home + 5 * cards_turned_up(position)
        case Scoring.VEGAS:
            return 5 * position.cards_home - 52
