"""Players, who are known only by the secrets that their browsers hold."""

import hashlib
import secrets
from typing import NewType

from sqlalchemy import BindParameter, Connection, ScalarSelect, delete, insert, select, update

from paydirt.store.database import Database, insert_if_new
from paydirt.store.schema import devices, players

MAX_VISITORS = 2_000
"""How many people who were dealt a game but never moved are remembered."""

Player = NewType("Player", str)
"""The hash of a browser's cookie. The cookie itself is never stored."""


def new_secret() -> str:
    return secrets.token_urlsafe(32)


def digest(secret: str) -> str:
    # A secret is 256 random bits, so a slow or salted hash would add nothing.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def id_of(player: Player | BindParameter[str]) -> ScalarSelect[int]:
    return select(devices.c.player_id).where(devices.c.digest == player).scalar_subquery()


def enrol(connection: Connection, player: Player) -> int:
    """The player's id, made on first need. Their row stays locked until the transaction ends."""
    known = (
        select(players.c.id).where(players.c.id == id_of(player)).with_for_update(key_share=True)
    )
    while (player_id := connection.scalar(known)) is None:
        _add_visitor(connection, player)
    return int(player_id)


def mark_as_played(connection: Connection, player_id: int) -> None:
    connection.execute(update(players).where(players.c.id == player_id).values(has_played=True))


def delete_player(database: Database, player: Player) -> None:
    """Forget a player, with their games, links and other devices."""
    with database.writing() as connection:
        connection.execute(delete(players).where(players.c.id == id_of(player)))


def _add_visitor(connection: Connection, player: Player) -> None:
    """If two of a browser's requests race here, the spare row is swept like any visitor's."""
    player_id = connection.scalar(insert(players).values(has_played=False).returning(players.c.id))
    connection.execute(
        insert_if_new(connection, devices), {"digest": player, "player_id": player_id}
    )
    is_visitor = players.c.has_played.is_(False)
    too_old = select(players.c.id).where(is_visitor).order_by(players.c.id.desc())
    cut = connection.scalar(too_old.offset(MAX_VISITORS).limit(1))
    if cut is not None:
        connection.execute(delete(players).where(is_visitor, players.c.id <= cut))
