import shutil
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import event

from paydirt.store import (
    Database,
    UnavailableError,
    UnusableDatabaseError,
    engines,
    flushing,
    schema,
)
from tests.support.seat import Seat, at_once


def test_the_migrations_make_the_schema(database):
    with database.reading() as connection:
        context = MigrationContext.configure(connection)
        assert context.get_current_revision() == schema.REVISION
        assert compare_metadata(context, schema.metadata) == []


def test_servers_may_start_together(location):
    assert at_once(*[lambda: Database(location).close()] * 6) == [None] * 6


def test_a_database_from_a_newer_release_is_refused_untouched(database, location):
    with database.writing() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    database.close()
    files = [Path(location)] if "://" not in location else []
    before = [file.read_bytes() for file in files]
    with pytest.raises(UnusableDatabaseError, match="newer release"):
        Database(location)
    assert [file.read_bytes() for file in files] == before
    with database.reading() as connection:
        assert MigrationContext.configure(connection).get_current_revision() == "9999"


def test_the_default_is_in_the_users_data_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(
        engines, "user_data_path", lambda name, appauthor: tmp_path / "100%?" / name
    )
    Database().close()
    assert (tmp_path / "100%?" / "paydirt" / "paydirt.sqlite3").exists()


@pytest.mark.parametrize(
    ("place", "reason"),
    [
        ("{folder}/notes.txt", "not a database"),
        ("{folder}/notes.txt/games.db", "Cannot make the folder"),
        ("sqlite:///{folder}", "unable to open"),
        ("sqlite://", "cannot keep its games"),
        ("mysql://ann:secret@localhost/games", r"cannot keep its games in mysql://ann:\*\*\*@"),
        ("://", "cannot be read"),
    ],
)
def test_a_bad_place_is_refused_with_the_reason(tmp_path, place, reason):
    (tmp_path / "notes.txt").write_text("Buy milk. " * 100)
    with pytest.raises(UnusableDatabaseError, match=reason):
        Database(place.format(folder=tmp_path))


def test_a_refusal_does_not_show_the_password(cluster):
    with pytest.raises(UnusableDatabaseError, match="does not exist") as refusal:
        Database(cluster.empty_database() + "_missing")
    assert cluster.password not in str(refusal.value)


def test_play_resumes_when_postgresql_is_back(cluster):
    with closing(Database(cluster.empty_database())) as database:
        ann = Seat(database, "ann")
        attempt = ann.deal()
        cluster.stop()
        try:
            with pytest.raises(UnavailableError):
                ann.play(attempt, "draw")
        finally:
            cluster.start()
        assert ann.play(ann.load(attempt), "draw").revision == 1


def test_play_resumes_when_a_full_disk_has_room(tmp_path):
    def leave_no_room(connection, *_):
        connection.execute("PRAGMA max_page_count = 1")

    with closing(Database(str(tmp_path / "games.db"))) as database:
        ann, long_list = Seat(database, "ann"), ["draw", "undo"] * 2000
        attempt = ann.deal()
        event.listen(database.engine, "checkout", leave_no_room)
        with pytest.raises(UnavailableError, match="disk is full"):
            ann.play(attempt, *long_list)
        assert ann.load(attempt) == attempt
        event.remove(database.engine, "checkout", leave_no_room)
        database.close()
        assert ann.play(attempt, *long_list).revision == len(long_list)


def test_each_move_soon_reaches_the_main_file_by_itself(tmp_path, monkeypatch):
    def revisions_without_the_log():
        copy = shutil.copy(tmp_path / "games.db", tmp_path / "copy.db")
        with closing(sqlite3.connect(copy)) as other, suppress(sqlite3.DatabaseError):
            return other.execute("SELECT revision FROM games").fetchall()

    monkeypatch.setattr(flushing, "FLUSH_SECONDS", 0.01)
    with closing(Database(str(tmp_path / "games.db"))) as database:
        ann, deadline = Seat(database, "ann"), time.monotonic() + 30
        attempt = ann.deal()
        for revision in 1, 2:
            attempt = ann.play(attempt, "draw")
            while revisions_without_the_log() != [(revision,)]:
                assert time.monotonic() < deadline
                time.sleep(0.01)


def test_a_locked_database_is_unavailable_for_a_while(tmp_path, monkeypatch):
    monkeypatch.setattr(engines, "WAIT_SECONDS", 0.01)
    path = tmp_path / "games.db"
    with closing(Database(str(path))) as database, closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(UnavailableError, match="locked"):
            Seat(database, "ann").deal()
        other.rollback()
        assert Seat(database, "ann").deal().revision == 0
