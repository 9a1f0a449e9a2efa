"""Exporting a player's record as one file, and importing it."""

import json
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sqlalchemy import Connection, delete, select

from paydirt.game import Action
from paydirt.rules import PaydirtError
from paydirt.store import record_file, rows
from paydirt.store.attempts import Attempt
from paydirt.store.database import Database
from paydirt.store.games import add_game, settle_current_games
from paydirt.store.players import Player, enrol, id_of
from paydirt.store.schema import games, log

IMPORT_SECONDS = 45
"""An import stops after this long, before a proxy gives up. Sent again, it goes on from there."""

MAX_REFUSALS = 100

# Few enough games that another player's move never waits long for the database.
_BATCH = 25


@dataclass
class ImportReport:
    added: int = 0
    updated: int = 0
    unchanged: int = 0
    refused: list[str] = field(default_factory=list)
    unread: int = 0


class _Replayed(NamedTuple):
    attempt: Attempt
    actions: list[Action]
    clock: list[float]


def export_record(database: Database, player: Player) -> bytes:
    """Every game in which the player has moved, oldest first and one a line."""
    lines = (json.dumps(game, separators=(",", ":")) for game in _saved_games(database, player))
    head = f'"format":"{record_file.FORMAT}","version":{record_file.VERSION}'
    return b'{%b,"games":[\n%b\n]}\n' % (head.encode(), ",\n".join(lines).encode())


def import_record(database: Database, player: Player, data: bytes) -> ImportReport:
    """Add the games that are new to the player, and the further moves of those that are not."""
    entries, report = record_file.read_file(data), ImportReport()
    theirs = select(games.c.id, games.c.revision).where(games.c.player_id == id_of(player))
    with database.reading() as connection:
        revisions = {row.id: row.revision for row in connection.execute(theirs)}
    batch = []
    for replayed in _replay_news(entries, revisions, report):
        batch.append(replayed)
        if len(batch) == _BATCH:
            _store(database, player, batch, report)
            batch.clear()
    if batch:
        _store(database, player, batch, report)
    if report.refused and not (report.added or report.updated or report.unchanged):
        raise PaydirtError(f"Nothing was imported. {report.refused[0]}")
    return report


def _saved_games(database: Database, player: Player) -> Iterator[dict[str, Any]]:
    theirs = games.c.player_id == id_of(player), games.c.started_at.is_not(None)
    in_order = select(games.c.serial).where(*theirs).order_by(games.c.started_at, games.c.id)
    with database.reading() as connection:
        serials = connection.scalars(in_order).all()
    for start in range(0, len(serials), _BATCH):
        batch = serials[start : start + _BATCH]
        with database.reading() as connection:
            query = select(games).where(games.c.serial.in_(batch))
            found = connection.execute(query.order_by(games.c.started_at, games.c.id)).all()
            logs = _logs(connection, batch)
        for row in found:
            # A move may have been stored between the two queries.
            actions, clock = (column[: row.revision] for column in logs[row.serial])
            yield record_file.write_game(rows.attempt_from(row), actions, list(map(float, clock)))


def _logs(connection: Connection, serials: Sequence[int]) -> dict[int, tuple[list[str], list[str]]]:
    """The actions and clock readings of each game."""
    logs: dict[int, tuple[list[str], list[str]]] = defaultdict(lambda: ([], []))
    query = select(*log.c["game_serial", "actions", "clock"]).where(log.c.game_serial.in_(serials))
    for serial, actions, clock in connection.execute(query.order_by(*log.primary_key)):
        logs[serial][0].extend(actions.split())
        logs[serial][1].extend(clock.split())
    return logs


def _replay_news(
    entries: Sequence[object], revisions: dict[str, int], report: ImportReport
) -> Iterator[_Replayed]:
    deadline = time.monotonic() + IMPORT_SECONDS
    for index, entry in enumerate(entries):
        if time.monotonic() > deadline or len(report.refused) == MAX_REFUSALS:
            report.unread = len(entries) - index
            return
        try:
            saved = record_file.read_game(entry)
            if len(saved.actions) <= revisions.get(saved.id, -1):
                report.unchanged += 1
            else:
                yield _Replayed(*record_file.replay(saved, time.time()), saved.clock)
        except PaydirtError as error:
            report.refused.append(f"Game {index + 1}: {error}")


def _store(
    database: Database, player: Player, batch: Sequence[_Replayed], report: ImportReport
) -> None:
    with database.writing() as connection:
        player_id = enrol(connection, player)
        for attempt, actions, clock in batch:
            same = select(games.c.serial).filter_by(player_id=player_id, id=attempt.id)
            serial = connection.scalar(same.with_for_update())
            if serial is None:
                report.added += 1
            elif _goes_further(actions, _logs(connection, [serial])[serial][0]):
                connection.execute(delete(games).filter_by(serial=serial))
                report.updated += 1
            else:
                report.unchanged += 1
                continue
            add_game(connection, player_id, attempt, actions, clock)
        settle_current_games(connection, player_id)


def _goes_further(actions: Sequence[Action], stored: list[str]) -> bool:
    """A copy that took another way than the stored game does not replace it."""
    return len(actions) > len(stored) and list(map(str, actions[: len(stored)])) == stored
