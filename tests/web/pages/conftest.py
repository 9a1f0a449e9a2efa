import html
import re

import pytest

from tests.support.site import shared_site


@pytest.fixture
def client(tmp_path):
    with shared_site(tmp_path / "paydirt.db") as client:
        client.headers["accept"] = "text/html"
        yield client


@pytest.fixture
def read(client):
    """The words of a page, with single spaces between them."""

    def words(path, status=200):
        answer = client.get(path)
        assert answer.status_code == status
        return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", answer.text)).split())

    return words
