"""From a request for a new game to the deal that it means."""

import re
from datetime import date
from urllib.parse import urlencode

from pydantic import BaseModel, Field, StrictInt, ValidationInfo, field_validator

from paydirt import store
from paydirt.catalogue import Difficulty, Grade, choose_numbers
from paydirt.notation import format_cards, read_deal
from paydirt.notation.text import quoted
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
from paydirt.store import Attempt, Database, Deal, Player

TABLE_GAMES = {rules.game: rules.title for rules in TABLE_RULE_SETS}


class NewGame(BaseModel, extra="forbid"):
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


def start_game(database: Database, player: Player, wish: NewGame) -> Attempt:
    rules = table_rules(wish.game, wish.draw, wish.passes)
    choices = wish.difficulty, wish.number, wish.cards, wish.daily
    if sum(choice is not None for choice in choices) > 1:
        raise BadDealError("Give at most one of difficulty, number, cards and daily.")
    moves: tuple[Move, ...] = ()
    if wish.cards is not None:
        deal, moves = _pasted_deal(rules, wish.cards)
    elif wish.number is not None:
        deal = store.numbered_deal(rules, _deal_number(wish.number))
    elif wish.daily is not None:
        deal = store.daily_deal(rules, wish.daily)
    elif wish.difficulty == "random":
        deal = store.numbered_deal(rules, random_deal_number())
    else:
        grade = None if wish.difficulty in (None, "any") else Grade(str(wish.difficulty))
        return store.deal_proven_game(database, player, rules, grade, wish.scoring)
    return store.deal_game(database, player, deal, wish.scoring, moves)


def table_rules(game: str, draw: int | str = 1, passes: int | str = "unlimited") -> RuleSet:
    if game not in TABLE_GAMES:
        raise UnknownRulesError(
            f"There is no game {quoted(game)}. Choose {', '.join(TABLE_GAMES)}."
        )
    return rule_set(game, int(draw) if draw in ("1", "3") else draw, passes)  # type: ignore[arg-type]


def link_to(deal: Deal) -> str:
    """The address that sets the same rules and cards for whoever opens it."""
    wish: dict[str, object] = {"draw": deal.rules.draw, "passes": deal.rules.passes or "unlimited"}
    if deal.daily:
        wish["daily"] = deal.daily
    elif deal.number:
        wish["number"] = deal.number
    else:
        wish["cards"] = format_cards(deal.cards)
    return f"/play/{deal.rules.game}?{urlencode(wish)}"


def table_address(game: str | None, draw: str | None, passes: str | None) -> str:
    """A game alone names the one in progress; with a draw or passes, it names a new deal."""
    rules = table_rules(game or "klondike", draw or 1, passes or "unlimited")
    if rules.has_stock and (draw or passes):
        return link_to(store.numbered_deal(rules, *choose_numbers(rules)))
    return f"/play/{game}" if game else "/"


def _deal_number(number: int | str) -> int:
    """Read a number as people paste it: `#1,896` is 1896."""
    digits = re.sub(r"[\s,_]", "", str(number)).removeprefix("#")
    if not re.fullmatch(r"[0-9]{1,30}", digits):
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
