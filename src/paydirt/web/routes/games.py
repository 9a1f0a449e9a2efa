"""Dealing and playing."""

import time

from fastapi import APIRouter, HTTPException, Response
from pydantic import BaseModel, Field, StrictInt

from paydirt import store
from paydirt.game import Action, Rewind, parse_action
from paydirt.rules import IllegalMoveError
from paydirt.store import MAX_ACTIONS, Attempt, Reading
from paydirt.web.dealing import TABLE_GAMES, NewGame, start_game
from paydirt.web.views import View, view_of, view_response
from paydirt.web.visit import Visit

router = APIRouter(prefix="/api", tags=["Games"])

# Without readings the server keeps the time, and takes a longer gap for a pause.
_LONGEST_THOUGHT = 60


class Actions(BaseModel):
    actions: list[str] = Field(max_length=MAX_ACTIONS, examples=[["draw", "undo"]])
    revision: StrictInt = Field(description="The revision that the actions follow.")
    clock: list[Reading] | None = Field(None, description="The game's clock at each, in seconds.")


@router.post("/games", response_model=View)
def new_game(visit: Visit, wish: NewGame | None = None) -> Response:
    """Deal a game. It becomes the player's game in progress under that game's name."""
    visit.limits.new_games.take(visit.player, visit.address)
    return view_response(
        start_game(visit.database, visit.player, wish or NewGame.model_validate({}))
    )


@router.get("/games/{game_id}", response_model=View)
def get_game(visit: Visit, game_id: str) -> Response:
    """One of the player's own games."""
    return view_response(visit.game(game_id))


@router.get("/current")
def current_games(visit: Visit) -> list[View]:
    """The player's games in progress: at most one under each name."""
    found = (store.game_in_progress(visit.database, visit.player, game) for game in TABLE_GAMES)
    return [view_of(attempt) for attempt in found if attempt]


@router.get("/current/{game}", response_model=View)
def current_game(visit: Visit, game: str) -> Response:
    """The player's game in progress under this name, such as `klondike`."""
    attempt = (
        store.game_in_progress(visit.database, visit.player, game) if game in TABLE_GAMES else None
    )
    if attempt is None:
        raise HTTPException(404, "You have no such game in progress.")
    return view_response(attempt)


@router.post("/games/{game_id}/actions", response_model=View)
def play_actions(visit: Visit, game_id: str, body: Actions) -> Response:
    """Play a list of actions, whole or not at all. Sending it again does not play it twice."""
    attempt = visit.game(game_id)
    actions = list(map(_players_action, body.actions))
    clock = body.clock or [_servers_reading(attempt)] * len(actions)
    return view_response(
        store.append_actions(visit.database, attempt, actions, revision=body.revision, clock=clock)
    )


def _players_action(text: str) -> Action:
    action = parse_action(text)
    if isinstance(action, Rewind):
        raise IllegalMoveError("Only the coach rewinds a game. Ask it to, or undo.")
    return action


def _servers_reading(attempt: Attempt) -> float:
    if attempt.started_at is None:
        return 0.0
    gap = min(max(time.time() - attempt.played_at, 0), _LONGEST_THOUGHT)
    return round(attempt.elapsed + gap, 3)
