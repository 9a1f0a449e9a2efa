"""Dealing a game from Python."""

import secrets

from paydirt.catalogue import Grade, deal_numbers
from paydirt.game import Game
from paydirt.notation import read_deal
from paydirt.rules import BadDealError, RuleSet, lay_out, random_deal_number, rule_set, shuffle


def deal(
    number: int | None = None,
    *,
    cards: str | None = None,
    difficulty: str | None = None,
    game: str = "klondike",
    draw: int = 1,
    passes: int | str = "unlimited",
) -> Game:
    """A new game: by its `number`, from `cards` in any deal format, or by `difficulty`.

    `difficulty` is easy, medium, hard or any (the default), all proven winnable, or random.
    """
    if sum(choice is not None for choice in (number, cards, difficulty)) > 1:
        raise BadDealError("Give only one of number, cards and difficulty.")
    rules = rule_set(game, draw, passes)
    if cards is not None:
        given = read_deal(cards, rules)
        return Game(given.start).play(*given.moves)
    if number is None:
        number = _pick_number(rules, difficulty or "any")
    return Game(lay_out(rules, shuffle(number)))


def _pick_number(rules: RuleSet, difficulty: str) -> int:
    if difficulty == "random":
        return random_deal_number()
    if difficulty not in ("any", *Grade):
        raise BadDealError(f"Difficulty is easy, medium, hard, any or random, not {difficulty!r}.")
    numbers = deal_numbers(rules, None if difficulty == "any" else Grade(difficulty))
    if not numbers:
        raise BadDealError(f"{rules.title} has no proven deals. Give a number, or ask for random.")
    return secrets.choice(numbers)
