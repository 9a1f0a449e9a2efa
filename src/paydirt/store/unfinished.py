"""The games that a player has not finished with."""

from collections.abc import Iterable
from typing import Any

from sqlalchemy import Connection, Row, ScalarSelect, Select, select, update

from paydirt.record import Attempt, Copy
from paydirt.store import rows
from paydirt.store.database import Database
from paydirt.store.players import Player, id_of
from paydirt.store.schema import games

MAX_OPEN_GAMES = 20
"""How many games in progress a device is given. History has the rest."""


def in_progress(player_id: int | ScalarSelect[int]) -> Select[Any]:
    """The player's games in progress, the one played last first."""
    return (
        select(games)
        .where(
            games.c.player_id == player_id,
            games.c.decided_at.is_(None),
            games.c.started_at.is_not(None),
        )
        .order_by(games.c.played_at.desc(), games.c.serial.desc())
    )


def current_game(database: Database, player: Player, name: str) -> Attempt | None:
    """The unfinished game of this name that was played or dealt last."""
    latest = in_progress(id_of(player)).where(games.c.game == name).limit(1)
    with database.reading() as connection:
        found = [*_dealt_last(connection, player, name), *connection.execute(latest)]
    # A win that has been undone is on the table again, though its result stands.
    unfinished = (
        attempt
        for attempt in map(rows.attempt_from, found)
        if not (attempt.given_up or attempt.game.position.is_won)
    )
    return max(unfinished, key=lambda attempt: attempt.played_at, default=None)


def open_games(database: Database, player: Player, names: Iterable[str]) -> list[Copy]:
    """The latest games in progress and, of each name, the last deal if it awaits its first move."""
    with database.reading() as connection:
        found = list(connection.execute(in_progress(id_of(player)).limit(MAX_OPEN_GAMES)))
        for name in names:
            found += (row for row in _dealt_last(connection, player, name) if not row.started_at)
        return rows.copies_from(connection, found)


def set_aside_unplayed(connection: Connection, player_id: int) -> None:
    """Whoever brings games into a record wants those on the table, and not an untouched deal."""
    unplayed = games.c.player_id == player_id, games.c.started_at.is_(None)
    connection.execute(update(games).where(*unplayed).values(played_at=0))


def _dealt_last(connection: Connection, player: Player, name: str) -> Iterable[Row[Any]]:
    theirs = select(games).where(games.c.player_id == id_of(player), games.c.game == name)
    newest_first = theirs.order_by(games.c.dealt_at.desc(), games.c.serial.desc())
    return connection.execute(newest_first.limit(1)).all()
