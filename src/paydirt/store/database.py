"""Connections and transactions, the same on SQLite and PostgreSQL."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Connection, Table, exc
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.sql.dml import Insert

from paydirt.store.engines import WAIT_SECONDS, open_engine
from paydirt.store.errors import UnavailableError, UnusableDatabaseError
from paydirt.store.flushing import Flusher
from paydirt.store.migrate import migrate


class Database:
    """An open, migrated database. Threads may share it."""

    def __init__(self, location: str | None = None) -> None:
        self.engine = open_engine(location)
        is_sqlite = self.engine.dialect.name == "sqlite"
        self._file = Path(str(self.engine.url.database)) if is_sqlite else None
        self._turn_to_write = threading.Lock()
        self._flusher = Flusher(self.reading, self._file or Path())
        try:
            with self.engine.connect() as connection:
                migrate(connection)
        except exc.DBAPIError as error:
            self.close()
            raise UnusableDatabaseError(f"Cannot open {self}: {_cause(error)}") from error
        except UnusableDatabaseError:
            self.close()
            raise

    def __str__(self) -> str:
        """Where the games are kept, without any password."""
        return str(self._file or self.engine.url.set(drivername="postgresql", query={}))

    @property
    def has_one_writer(self) -> bool:
        return self._file is not None

    def close(self) -> None:
        with self._turn_to_write:
            self._flusher.stop()
        self.engine.dispose()

    def check(self) -> None:
        """Raises `UnavailableError` unless the database takes a write."""
        with self.writing() as connection:
            connection.exec_driver_sql("UPDATE alembic_version SET version_num = version_num")

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        # SQLite would go on writing to a deleted file, and every move would be lost with it.
        if self._file and not self._file.exists():
            raise UnavailableError(f"{self._file} is gone")
        try:
            with self.engine.connect() as connection:
                yield connection
        except (exc.DBAPIError, exc.TimeoutError) as error:
            if _is_our_fault(error):
                raise  # trying again would not mend it
            raise UnavailableError(_cause(error)) from error

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """A transaction, which is committed by the time the block ends."""
        with self._one_writer(), self.reading() as connection:
            if self._file:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection
            connection.commit()

    @contextmanager
    def _one_writer(self) -> Iterator[None]:
        """Queue this process's SQLite writers, which would otherwise poll with growing sleeps."""
        if not self._file:
            yield
            return
        if not self._turn_to_write.acquire(timeout=WAIT_SECONDS):
            raise UnavailableError("database is locked")
        try:
            yield
            self._flusher.flush_soon()
        finally:
            self._turn_to_write.release()


def insert_if_new(connection: Connection, table: Table) -> Insert:
    """An INSERT that passes over rows whose key is taken."""
    if connection.dialect.name == "sqlite":
        return sqlite.insert(table).on_conflict_do_nothing()
    return postgresql.insert(table).on_conflict_do_nothing()


def _is_our_fault(error: exc.SQLAlchemyError) -> bool:
    is_forbidden = getattr(getattr(error, "orig", None), "sqlstate", None) == "42501"
    return isinstance(error, exc.ProgrammingError | exc.DataError) and not is_forbidden


def _cause(error: exc.SQLAlchemyError) -> str:
    return str(getattr(error, "orig", error)).strip().partition("\n")[0]
