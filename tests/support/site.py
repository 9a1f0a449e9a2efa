"""The site in this process, on a temporary database."""

from contextlib import closing, contextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from fastapi.testclient import TestClient

from paydirt.store import Database
from paydirt.web import Settings, create_app
from paydirt.web.limits import RateLimits

ADDRESS = "http://localhost"


@contextmanager
def open_site(database, **settings):
    """A player's client on a running site. `database` is a URL or a SQLite file's path."""
    app = create_app(Settings(database=str(database), **settings))
    with TestClient(app, base_url=ADDRESS) as client:
        yield client


@contextmanager
def quiet_site(database, **settings):
    """Like `open_site`, but it starts no solver, so the coach's routes do not work."""
    app = create_app(Settings(database=str(database), **settings))
    with closing(app.state.site.database):
        yield TestClient(app, base_url=ADDRESS)


@contextmanager
def shared_site(database):
    """Like `quiet_site`, but every call has the same app, so only one may be open at a time.

    FastAPI takes longer to prepare an app's routes than most tests take.
    """
    app = _shared_app()
    app.state.site = replace(app.state.site, database=Database(str(database)), limits=RateLimits())
    with closing(app.state.site.database):
        yield TestClient(app, base_url=ADDRESS)


@cache
def _shared_app():
    with TemporaryDirectory() as folder, quiet_site(Path(folder, "unused.db")) as client:
        return client.app


def another_player(client):
    """A client on the same running site, with a cookie jar of its own."""
    other = TestClient(client.app, base_url=ADDRESS)
    other.portal = client.portal
    return other


def deal(client, **wish):
    answer = client.post("/api/games", json=wish)
    assert answer.status_code == 200, answer.text
    return answer.json()


def send(client, view, *actions, **fields):
    """The answer to these actions, sent at the view's revision."""
    body = {"actions": list(actions), "revision": view["revision"], **fields}
    return client.post(f"/api/games/{view['id']}/actions", json=body)


def play(client, view, *actions, **fields):
    answer = send(client, view, *actions, **fields)
    assert answer.status_code == 200, answer.text
    return answer.json()
