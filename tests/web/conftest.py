import pytest

from tests.support.site import quiet_site


@pytest.fixture
def client(tmp_path):
    with quiet_site(tmp_path / "games.sqlite3") as client:
        yield client
