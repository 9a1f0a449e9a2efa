"""The export file's format: a player's games, each a game record with its whole log."""

import json
from dataclasses import replace
from datetime import date
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, ValidationError

from paydirt.game import Action, parse_action
from paydirt.notation import UnreadableError, game_record, parse_cards
from paydirt.rules import TABLE_RULE_SETS, BadDealError, Scoring, rule_set
from paydirt.store.attempts import GAME_ID, MAX_ACTIONS, Attempt, Deal, Reading
from paydirt.store.deals import daily_deal, numbered_deal

FORMAT = "paydirt-record"
VERSION = 1

_Moment = Annotated[float, Field(ge=0, le=2**33)]


class SavedGame(BaseModel):
    """What an import reads of a game. Its result and score come from replaying the actions."""

    id: str = Field(pattern=GAME_ID)
    game: str = Field(max_length=40)
    draw: Literal[1, 3]
    passes: Literal[1, 3, "unlimited"]
    cards: str = Field(max_length=1000)
    scoring: Scoring
    number: str | None = Field(pattern="^[0-9]{1,19}$")
    daily: date | None
    current: bool
    hints: int = Field(ge=0, lt=2**30)
    shown: bool
    started_at: _Moment
    played_at: _Moment
    actions: list[str] = Field(max_length=MAX_ACTIONS)
    clock: list[Reading] = Field(max_length=MAX_ACTIONS)


def write_game(attempt: Attempt, actions: list[str], clock: list[float]) -> dict[str, Any]:
    deal = attempt.deal
    return {
        "id": attempt.id,
        **game_record(deal.rules, deal.cards, attempt.game.moves),
        "scoring": attempt.scoring,
        "number": None if deal.number is None else str(deal.number),
        "daily": deal.daily and deal.daily.isoformat(),
        "current": attempt.is_current,
        "hints": attempt.hints,
        "shown": attempt.shown,
        "started_at": attempt.started_at,
        "played_at": attempt.played_at,
        "actions": actions,
        "clock": clock,
    }


def read_file(data: bytes) -> list[Any]:
    """The games of a file, each still to be read by `read_game`."""
    try:
        file = json.loads(data)  # given bytes, it copes with a byte-order mark and with UTF-16
    except (ValueError, RecursionError):
        raise UnreadableError("This file is damaged, or is not a Paydirt export.") from None
    if not isinstance(file, dict) or file.get("format") != FORMAT:
        raise UnreadableError("This file is not a Paydirt export.")
    if file.get("version") != VERSION:
        raise UnreadableError(
            f"This Paydirt reads version {VERSION} of the export file. Upgrade it to read this one."
        )
    if not isinstance(games := file.get("games"), list):
        raise UnreadableError("This export has no list of games.")
    return games


def read_game(data: object) -> SavedGame:
    try:
        return SavedGame.model_validate(data)
    except ValidationError as error:
        fault = error.errors()[0]
        what = f'"{fault["loc"][0]}" is not right: {fault["msg"]}' if fault["loc"] else "Not a game"
        raise UnreadableError(f"{what}.") from None


def replay(saved: SavedGame, now: float) -> tuple[Attempt, list[Action]]:
    """The attempt that the saved actions lead to under the rules, and those actions."""
    actions = list(map(parse_action, saved.actions))
    started_at, played_at = min(saved.started_at, now), min(saved.played_at, now)
    dealt = replace(
        Attempt.begin(_deal(saved), saved.scoring, started_at),
        id=saved.id,
        hints=saved.hints,
        shown=saved.shown,
        is_current=saved.current,
        imported=True,
    )
    attempt = dealt.after(actions, saved.clock, played_at)
    if attempt.started_at is None:
        raise UnreadableError("It has no moves.")
    return replace(attempt, started_at=started_at), actions


def _deal(saved: SavedGame) -> Deal:
    rules, cards = rule_set(saved.game, saved.draw, saved.passes), parse_cards(saved.cards)
    if rules not in TABLE_RULE_SETS:
        raise BadDealError(f"{rules.description} is not played at the table.")
    if saved.daily is not None:
        deal = daily_deal(rules, saved.daily)
    elif saved.number is not None:
        deal = numbered_deal(rules, int(saved.number))
    else:
        return Deal(rules, cards)
    if deal.cards != cards:
        raise BadDealError("Its cards are not those of its deal number or day.")
    return deal
