"""Attempts to and from rows of the `games` and `log` tables."""

from collections.abc import Iterable, Sequence
from typing import Any

from sqlalchemy import Row

from paydirt.catalogue import Grade
from paydirt.game import Action
from paydirt.notation import format_cards, parse_cards, parse_move
from paydirt.rules import RULE_SETS, Move, Scoring, lay_out
from paydirt.store.attempts import Attempt, Deal, Result, Tally
from paydirt.store.snapshots import read_snapshot, write_snapshot


def attempt_from(row: Row[Any]) -> Attempt:
    rules, cards = RULE_SETS[row.rules], parse_cards(row.cards)
    ending = row.ending and Result(row.ending)
    return Attempt(
        id=row.id,
        deal=Deal(rules, cards, row.number, row.grade and Grade(row.grade), row.daily),
        scoring=Scoring(row.scoring),
        game=read_snapshot(row.id, lay_out(rules, cards), row.snapshot),
        tally=Tally(ending, row.unaided, row.moves, row.seconds, row.score),
        dealt_at=row.dealt_at,
        played_at=row.played_at,
        started_at=row.started_at,
        revision=row.revision,
        elapsed=row.elapsed,
        hints=row.hints,
        shown=row.shown,
        winning_line=row.winning_line or "",
        is_current=row.is_current,
        imported=row.imported,
        serial=row.serial,
        player_id=row.player_id,
    )


def new_row(attempt: Attempt) -> dict[str, Any]:
    deal = attempt.deal
    return {
        "id": attempt.id,
        "game": deal.rules.game,
        "rules": deal.rules.name,
        "scoring": attempt.scoring,
        "number": deal.number,
        "grade": deal.grade,
        "daily": deal.daily,
        "cards": format_cards(deal.cards),
        "imported": attempt.imported,
        "is_current": attempt.is_current,
        "dealt_at": attempt.dealt_at,
        "hints": attempt.hints,
        "shown": attempt.shown,
        "started_at": attempt.started_at,
        **progress(attempt),
    }


def progress(attempt: Attempt) -> dict[str, Any]:
    """The columns that every action changes. None is indexed, which keeps a move cheap."""
    return {
        "played_at": attempt.played_at,
        "revision": attempt.revision,
        "elapsed": attempt.elapsed,
        "snapshot": write_snapshot(attempt.id, attempt.game),
        **attempt.tally._asdict(),
    }


def log_row(
    serial: int, revision: int, actions: Sequence[Action], clock: Sequence[float]
) -> dict[str, Any]:
    return {
        "game_serial": serial,
        "revision": revision,
        "actions": format_line(actions),
        "clock": " ".join(map(repr, clock)),
    }


def format_line(actions: Iterable[Action]) -> str:
    return " ".join(map(str, actions))


def parse_line(text: str) -> tuple[Move, ...]:
    return tuple(map(parse_move, text.split()))
