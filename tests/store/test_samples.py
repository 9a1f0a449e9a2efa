"""What released versions wrote. Never edit a sample: a new format adds one beside it."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from paydirt.store import Database, Result, record_file, schema
from tests.support.seat import Seat
from tests.support.sure_thing import WIN

SAMPLES = Path(__file__).parent / "samples"


def check_the_sample_record(seat):
    games = seat.history().games
    assert [(game.result, game.number, game.moves, game.seconds) for game in games] == [
        ("playing", None, 3, 12),
        ("playing", str(2**63 - 1), 1, 1),
        ("lost", "1896", 1, 4),
        ("shown", None, 76, 0),
        ("won", None, 76, 120),
        ("won", None, 76, 80.5),
    ]
    overall = seat.statistics().overall
    assert (overall.played, overall.won, overall.won_unaided, overall.vegas_balance) == (
        4,
        2,
        1,
        208,
    )
    assert seat.in_progress("klondike") == games[0].id
    assert seat.play(seat.load(games[0]), "undo", "redo", "redo", *WIN[4:]).result is Result.WON


def test_the_present_formats_have_samples():
    assert (SAMPLES / f"database-{schema.REVISION}.sql").exists()
    assert (SAMPLES / f"record-{record_file.VERSION}.json").exists()


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*.sql")), ids=lambda path: path.name)
def test_every_releases_database_opens(sample, tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.sqlite3")) as connection:
        connection.executescript(sample.read_text())
    with closing(Database(str(tmp_path / "old.sqlite3"))) as database:
        check_the_sample_record(Seat(database, "sample"))


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*.json")), ids=lambda path: path.name)
def test_every_releases_export_imports(sample, ann):
    assert ann.import_(sample.read_bytes()).refused == []
    check_the_sample_record(ann)
