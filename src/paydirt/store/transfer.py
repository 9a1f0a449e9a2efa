"""Carrying a record to another device by a private link."""

import time

from sqlalchemy import Connection, delete, exists, insert, literal, select, update

from paydirt.store.database import Database, insert_if_new
from paydirt.store.errors import NotFoundError
from paydirt.store.games import settle_current_games
from paydirt.store.players import Player, digest, enrol, mark_as_played, new_secret
from paydirt.store.schema import devices, games, met_deals, players, transfer_links

LINK_SECONDS = 24 * 3600


def make_link(database: Database, player: Player) -> tuple[str, float]:
    """A secret that works once, and when it expires. It cancels the player's earlier one."""
    secret, expires_at = new_secret(), time.time() + LINK_SECONDS
    with database.writing() as connection:
        player_id = enrol(connection, player)
        connection.execute(delete(transfer_links).filter_by(player_id=player_id))
        row = {"digest": digest(secret), "player_id": player_id, "expires_at": expires_at}
        connection.execute(insert(transfer_links), row)
    return secret, expires_at


def follow_link(database: Database, player: Player, secret: str) -> None:
    """Make this device the link's player. Games that it has already join that record."""
    link = transfer_links.c.digest == digest(secret), transfer_links.c.expires_at > time.time()
    with database.writing() as connection:
        owner = connection.scalar(select(transfer_links.c.player_id).where(*link).with_for_update())
        if owner is None:
            raise NotFoundError("This link has been used or has expired. Make a new one.")
        newcomer = enrol(connection, player)
        # Trying a link on the device that made it must not use it up.
        if newcomer != owner:
            connection.execute(delete(transfer_links).where(*link))
            _merge(connection, newcomer, owner)


def _merge(connection: Connection, newcomer: int, owner: int) -> None:
    _drop_copies(connection, newcomer, owner)
    _drop_copies(connection, owner, newcomer)
    for table in (games, devices):
        connection.execute(update(table).filter_by(player_id=newcomer).values(player_id=owner))
    met = select(literal(owner), *met_deals.c["rules", "number"]).where(
        met_deals.c.player_id == newcomer
    )
    connection.execute(insert_if_new(connection, met_deals).from_select(met_deals.c.keys(), met))
    if connection.scalar(select(players.c.has_played).filter_by(id=newcomer)):
        mark_as_played(connection, owner)
    connection.execute(delete(players).filter_by(id=newcomer))
    settle_current_games(connection, owner)


def _drop_copies(connection: Connection, player_id: int, other_id: int) -> None:
    """An earlier import may have put a game in both records. The one played further stays."""
    other = games.alias()
    as_far_or_further = exists().where(
        other.c.player_id == other_id,
        other.c.id == games.c.id,
        other.c.revision >= games.c.revision,
    )
    connection.execute(delete(games).where(games.c.player_id == player_id, as_far_or_further))
