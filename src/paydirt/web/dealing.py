"""From a request for a new game to the deal that it means."""

import re
from datetime import date
from urllib.parse import urlencode

from fastapi import HTTPException
from pydantic import BaseModel, Field, StrictInt, ValidationInfo, field_validator

from paydirt import store
from paydirt.catalogue import Difficulty, Grade, choose_numbers
from paydirt.notation import format_cards, read_deal
from paydirt.notation.text import quoted
from paydirt.record import Deal, daily_deal, numbered_deal
from paydirt.rules import (
    MAX_DEAL_NUMBER,
    TABLE_RULE_SETS,
    BadDealError,
    Move,
    RuleSet,
    Scoring,
    UnknownRulesError,
    random_deal_number,
    rule_set,
)
from paydirt.store import Database, Player

TABLE_GAMES = {rules.game: rules.title for rules in TABLE_RULE_SETS}


class NewDeal(BaseModel, extra="forbid"):
    """Every field is optional. Give at most one of difficulty, number, cards and daily."""

    game: str = Field("klondike", examples=list(TABLE_GAMES))
    draw: StrictInt | str = Field(1, description="1 or 3.", examples=[1, 3])
    passes: StrictInt | str = Field("unlimited", examples=["unlimited", 3, 1])
    scoring: Scoring = Scoring.NONE
    difficulty: Difficulty | None = None
    number: StrictInt | str | None = Field(None, description="A deal number.", examples=["1896"])
    cards: str | None = Field(None, description="One deal, in any format that `solve` reads.")
    daily: date | None = Field(None, description="The date of a daily deal.")

    @field_validator("game", "draw", "passes", "scoring", mode="before")
    @classmethod
    def _null_is_the_default(cls, value: object, info: ValidationInfo) -> object:
        return cls.model_fields[str(info.field_name)].default if value is None else value


def choose_deal(
    database: Database, player: Player, request: NewDeal
) -> tuple[Deal, tuple[Move, ...]]:
    """The deal, and any moves that a game on it opens after."""
    rules = table_rules(request.game, request.draw, request.passes)
    choices = request.difficulty, request.number, request.cards, request.daily
    if sum(choice is not None for choice in choices) > 1:
        raise BadDealError("Give at most one of difficulty, number, cards and daily.")
    if request.cards is not None:
        return _pasted_deal(rules, request.cards)
    if request.number is not None:
        return numbered_deal(rules, _deal_number(request.number)), ()
    if request.daily is not None:
        return daily_deal(rules, request.daily), ()
    if request.difficulty == "random":
        return numbered_deal(rules, random_deal_number()), ()
    grade = None if request.difficulty in (None, "any") else Grade(str(request.difficulty))
    return store.fresh_deal(database, player, rules, grade), ()


def page_of(game: str) -> str:
    """A game's name from an address, or a 404."""
    if game not in TABLE_GAMES:
        raise HTTPException(404, f"There is no such game. Choose {', '.join(TABLE_GAMES)}.")
    return game


def table_rules(game: str, draw: int | str = 1, passes: int | str = "unlimited") -> RuleSet:
    if game not in TABLE_GAMES:
        raise UnknownRulesError(
            f"There is no game {quoted(game)}. Choose {', '.join(TABLE_GAMES)}."
        )
    return rule_set(game, int(draw) if draw in ("1", "3") else draw, passes)  # type: ignore[arg-type]


def link_to(deal: Deal, scoring: Scoring = Scoring.NONE) -> str:
    """The address that sets the same rules and cards for whoever opens it."""
    query: dict[str, object] = {"draw": deal.rules.draw, "passes": deal.rules.passes or "unlimited"}
    if deal.daily:
        query["daily"] = deal.daily
    elif deal.number:
        query["number"] = deal.number
    else:
        query["cards"] = format_cards(deal.cards)
    if scoring is not Scoring.NONE:
        query["scoring"] = scoring
    return f"/play/{deal.rules.game}?{urlencode(query)}"


def table_address(game: str | None, draw: str | None, passes: str | None) -> str:
    """A game alone names the one in progress; with a draw or passes, it names a new deal."""
    rules = table_rules(game or "klondike", draw or 1, passes or "unlimited")
    if rules.has_stock and (draw or passes):
        return link_to(numbered_deal(rules, *choose_numbers(rules)))
    return f"/play/{game}" if game else "/"


def _deal_number(number: int | str) -> int:
    """Read a number as people paste it: `#1,896` is 1896, but `1,5` is not 15."""
    text = str(number).strip().removeprefix("#").strip()
    digits = re.sub(r"[\s,_]", "", text)
    is_grouped = re.fullmatch(r"[0-9]{1,3}(?:(?:[\s_]|, ?)[0-9]{3})+", text)
    if not re.fullmatch(r"[0-9]{1,30}", digits if is_grouped else text):
        raise BadDealError(f"A deal number is a whole number from 1 to {MAX_DEAL_NUMBER}.")
    return int(digits)


def _pasted_deal(rules: RuleSet, text: str) -> tuple[Deal, tuple[Move, ...]]:
    """A game record brings its own rules, and the moves that it opens after."""
    pasted = read_deal(text, rules)
    if pasted.rules not in TABLE_RULE_SETS:
        raise UnknownRulesError(f"{pasted.rules.description} is not played at the table.")
    if (cards := pasted.cards) is None:
        raise BadDealError(
            "This is the middle of a game, and the table needs its deal. To learn whether the"
            " position can be won, give it to `paydirt solve`."
        )
    return Deal(pasted.rules, cards), pasted.moves
