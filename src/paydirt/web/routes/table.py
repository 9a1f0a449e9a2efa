"""The pages that show the table."""

from fastapi import APIRouter, HTTPException, Request, Response
from pydantic_core import to_jsonable_python

from paydirt import store
from paydirt.store import Attempt
from paydirt.web.assets import modules_of
from paydirt.web.dealing import TABLE_GAMES
from paydirt.web.templating import render
from paydirt.web.views import view_of
from paydirt.web.visit import Visit

router = APIRouter(include_in_schema=False)

_PAGE = ["GET", "HEAD"]


@router.api_route("/", methods=_PAGE)
def table(request: Request, visit: Visit) -> Response:
    return _table(request, None, store.game_in_progress(visit.database, visit.player))


@router.api_route("/play/{game}", methods=_PAGE)
def table_for_game(request: Request, visit: Visit, game: str) -> Response:
    if game not in TABLE_GAMES:
        raise HTTPException(404, f"There is no such game. Choose {', '.join(TABLE_GAMES)}.")
    return _table(request, game, store.game_in_progress(visit.database, visit.player, game))


@router.api_route("/games/{game_id}", methods=_PAGE)
def table_for_attempt(request: Request, visit: Visit, game_id: str) -> Response:
    attempt = visit.game(game_id)
    return _table(request, attempt.deal.rules.game, attempt)


def _table(request: Request, game: str | None, attempt: Attempt | None) -> Response:
    """The game comes with the page, so that the first paint waits for no other request."""
    view = to_jsonable_python(view_of(attempt)) if attempt else None
    context = {"game": game, "view": view, "modules": modules_of("js/table.js")}
    return render(request, "table.html", games=TABLE_GAMES, **context)
