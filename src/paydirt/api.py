"""Dealing a game, and asking for advice, from Python."""

from paydirt import players
from paydirt.catalogue import choose_numbers
from paydirt.game import Game
from paydirt.notation import parse_number, read_deal
from paydirt.rules import (
    BadDealError,
    RuleSet,
    UnknownRulesError,
    checked_rules,
    lay_out,
    rule_set,
    shuffle,
)


def deal(
    number: int | str | None = None,
    *,
    cards: str | None = None,
    difficulty: str | None = None,
    game: str = "klondike",
    draw: int = 1,
    passes: int | str = "unlimited",
    rules: RuleSet | None = None,
) -> Game:
    """A new game: by its `number`, from `cards` in any deal format, or by `difficulty`.

    `number` may be another program's, such as "kpat:88783540", or a link to Green Felt.
    `difficulty` is easy, medium, hard or any (the default), all proven winnable, or random.
    `rules`, from `rule_set`, stand in place of `game`, `draw` and `passes`.
    """
    if sum(choice is not None for choice in (number, cards, difficulty)) > 1:
        raise BadDealError("Give only one of number, cards and difficulty.")
    rules = _chosen(rules, rule_set(game, draw, passes))
    if cards is not None:
        given = read_deal(_text(cards), rules)
        return Game(given.start).play(*given.moves)
    if isinstance(number, str):
        return Game(parse_number(number).lay_out(rules))
    if number is None:
        [number] = choose_numbers(rules, difficulty or "any")
    return Game(lay_out(rules, shuffle(number)))


def advise(
    cards: str,
    *,
    game: str = "klondike",
    draw: int = 1,
    passes: int | str = "unlimited",
    top_only: bool = False,
    seconds: float = 10,
) -> players.Advice:
    """What to do in a position, given in any deal format with `??` for each unknown card.

    With `top_only`, a draw of three shows only its top card. `seconds` limits the verdict's search.
    """
    given = read_deal(_text(cards), rule_set(game, draw, passes), partly_known=True)
    return players.advise(given.sight, not top_only, seconds)


def _chosen(rules: RuleSet | None, named: RuleSet) -> RuleSet:
    if rules is None:
        return named
    if named not in (checked_rules(rules), rule_set()):
        raise UnknownRulesError("Give rules, or else game, draw and passes.")
    return rules


def _text(cards: str) -> str:
    if not isinstance(cards, str | bytes):
        raise TypeError(f"Give cards as text, not as {type(cards).__name__}.")
    return cards
