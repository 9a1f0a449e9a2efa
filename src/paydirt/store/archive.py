"""Exporting a player's record as one file, and importing it, a few games at a time."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import IO

from sqlalchemy import select

from paydirt.record import Copy, SavedGame, merge
from paydirt.record.export_file import ExportFile, write_export
from paydirt.rules import PaydirtError
from paydirt.store import rows
from paydirt.store.copies import carry_out, kin
from paydirt.store.database import Database
from paydirt.store.games import find_row
from paydirt.store.players import Player, enrol, id_of
from paydirt.store.schema import games
from paydirt.store.unfinished import set_aside_unplayed

IMPORT_SECONDS = 45
"""An import stops after this long, before a proxy gives up. Sent again, it goes on from there."""

MAX_REFUSALS = 100

# Few enough games that another player's move never waits long for the database.
_BATCH = 5
# Python runs one thread at a time, so between two games the players' requests get their turn.
_BREATH_SECONDS = 0.0005


@dataclass
class ImportReport:
    added: int = 0
    updated: int = 0
    unchanged: int = 0
    refused: list[str] = field(default_factory=list)
    unread: int = 0
    parted: int = 0  # of those added, how many were played differently here


def export_record(database: Database, player: Player) -> Iterator[bytes]:
    """Every game in which the player has moved or seen the solution, oldest first."""
    is_kept = games.c.started_at.is_not(None) | games.c.solution_seen_at.is_not(None)
    in_order = games.c.dealt_at, games.c.id != games.c.origin, games.c.id
    theirs = select(games.c.serial).where(games.c.player_id == id_of(player), is_kept)
    with database.reading() as connection:
        serials = connection.scalars(theirs.order_by(*in_order)).all()

    def batch_from(start: int) -> list[Copy]:
        time.sleep(_BREATH_SECONDS)
        batch = select(games).where(games.c.serial.in_(serials[start : start + _BATCH]))
        with database.reading() as connection:
            return rows.copies_from(connection, connection.execute(batch.order_by(*in_order)).all())

    return write_export(map(batch_from, range(0, len(serials), _BATCH)))


def import_record(database: Database, player: Player, data: IO[bytes]) -> ImportReport:
    """Merge each game of an exported file into the player's record."""
    deadline = time.monotonic() + IMPORT_SECONDS
    file = ExportFile(data)
    report, entries = ImportReport(unread=file.game_count), enumerate(file.entries(), 1)
    while report.unread and len(report.refused) < MAX_REFUSALS:
        # Passing over what an earlier import stored must not use up all the time.
        if time.monotonic() > deadline and (report.added or report.updated):
            break
        batch = list(islice(entries, min(_BATCH, MAX_REFUSALS - len(report.refused))))
        report.unread -= len(batch)
        _store(database, player, list(_news(database, player, file, batch, report)), report)
    if report.refused and not (report.added or report.updated or report.unchanged):
        raise PaydirtError(f"Nothing was imported. {report.refused[0]}")
    return report


def _news(
    database: Database,
    player: Player,
    file: ExportFile,
    batch: Sequence[tuple[int, object]],
    report: ImportReport,
) -> Iterator[Copy]:
    """Replay the games that the record does not plainly have already."""
    for number, entry in batch:
        time.sleep(_BREATH_SECONDS)
        try:
            saved = file.read_game(entry)
            if _is_stored(database, player, saved):
                report.unchanged += 1
                continue
            attempt, log = saved.replayed(time.time())
            if attempt.started_at is None and attempt.solution_seen_at is None:
                raise PaydirtError("It has no moves.")
            yield Copy(replace(attempt, imported=True), log)
        except PaydirtError as error:
            report.refused.append(f"Game {number}: {error}")


def _is_stored(database: Database, player: Player, saved: SavedGame) -> bool:
    with database.reading() as connection:
        row = find_row(connection, player, saved.id)
        is_alike = row and (row.revision, row.shown) == (len(saved.actions), saved.shown)
        found = rows.copies_from(connection, [row] if row and is_alike else [])
    return any(
        log.actions == saved.actions
        and attempt.hints >= saved.hints
        and bool(attempt.decided_at) >= saved.given_up
        and bool(attempt.solution_seen_at) >= bool(saved.solution_seen_at)
        for attempt, log in found
    )


def _store(database: Database, player: Player, batch: Sequence[Copy], report: ImportReport) -> None:
    if not batch:
        return
    with database.writing() as connection:
        player_id = enrol(connection, player)
        if not (report.added or report.updated):
            set_aside_unplayed(connection, player_id)
        for copy in batch:
            merger = merge(kin(connection, player_id, {copy.attempt.id, copy.attempt.origin}), copy)
            carry_out(connection, player_id, merger)
            report.parted += merger.has_parted
            if merger.replaces is None:
                report.added += 1
            elif merger.replaces == merger.attempt:
                report.unchanged += 1
            else:
                report.updated += 1
