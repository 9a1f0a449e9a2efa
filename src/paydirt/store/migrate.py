"""Bringing a database up to this release's tables."""

import sqlite3
import time

from sqlalchemy import Connection, inspect, text
from sqlalchemy.exc import OperationalError

from paydirt.store.errors import UnusableDatabaseError
from paydirt.store.schema import REVISION

_LOCK_NUMBER = int.from_bytes(b"paydirt")
_SWITCH_TRIES = 100


def migrate(connection: Connection) -> None:
    """Upgrade in one transaction, one server at a time. A newer database is left untouched."""
    if _revision(connection) != REVISION:
        _lock(connection)
        _upgrade(connection)
    connection.commit()
    if connection.dialect.name == "sqlite":
        _use_write_ahead_log(connection)


def _revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    return revision


def _lock(connection: Connection) -> None:
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        # Waiting for another server's migration, or running ours, may take a while.
        connection.exec_driver_sql("SET LOCAL statement_timeout = 0")
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_LOCK_NUMBER})")


def _upgrade(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config
    from alembic.script import ScriptDirectory

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "paydirt.store:migrations")
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    found = _revision(connection)
    if found is not None and found not in known:
        raise UnusableDatabaseError(
            f"The database is from a newer release of Paydirt (its schema is {found}, and this"
            f" release knows up to {REVISION}). Nothing was changed. Upgrade Paydirt to use it."
        )
    command.upgrade(config, "head")


def _use_write_ahead_log(connection: Connection) -> None:
    """Let readers and the writer work at once. SQLite does not wait for this lock by itself."""
    for tries_left in reversed(range(_SWITCH_TRIES)):
        try:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
        except OperationalError as error:
            busy = getattr(error.orig, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY
            if not (busy and tries_left):
                raise
            time.sleep(0.05)
        else:
            return
