import tempfile
from contextlib import closing

import pytest

from paydirt import store
from tests.support.postgres import Cluster
from tests.support.seat import Seat


@pytest.fixture(scope="session")
def cluster():
    # Not pytest's folder, which PostgreSQL's user may be unable to enter.
    with tempfile.TemporaryDirectory(prefix="paydirt-postgres-") as folder:
        cluster = Cluster(folder)
        cluster.start()
        yield cluster
        cluster.stop()


@pytest.fixture(params=["sqlite", "postgresql"])
def location(request, tmp_path):
    if request.param == "sqlite":
        return str(tmp_path / "paydirt.sqlite3")
    return request.getfixturevalue("cluster").empty_database()


@pytest.fixture
def database(location):
    with closing(store.Database(location)) as database:
        yield database


@pytest.fixture
def ann(database):
    return Seat(database, "ann")


@pytest.fixture
def bob(database):
    return Seat(database, "bob")
