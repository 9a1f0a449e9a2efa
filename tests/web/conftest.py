import pytest

from tests.support.site import shared_site


@pytest.fixture
def client(tmp_path):
    with shared_site(tmp_path / "games.sqlite3") as client:
        yield client
