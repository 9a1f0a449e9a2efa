"""A spare copy of a browser's settings. Its cookie outlasts the storage that holds the first."""

from sqlalchemy import select, update

from paydirt.store.database import Database
from paydirt.store.players import Player, enrol
from paydirt.store.schema import devices


def load_settings(database: Database, player: Player) -> str | None:
    with database.reading() as connection:
        kept: str | None = connection.scalar(select(devices.c.settings).filter_by(digest=player))
    return kept


def keep_settings(database: Database, player: Player, settings: str) -> None:
    with database.writing() as connection:
        enrol(connection, player)
        connection.execute(update(devices).filter_by(digest=player).values(settings=settings))
