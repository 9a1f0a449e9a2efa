"""Dealing a game from Python."""

from paydirt.catalogue import choose_numbers
from paydirt.game import Game
from paydirt.notation import parse_number, read_deal
from paydirt.rules import BadDealError, lay_out, rule_set, shuffle


def deal(
    number: int | str | None = None,
    *,
    cards: str | None = None,
    difficulty: str | None = None,
    game: str = "klondike",
    draw: int = 1,
    passes: int | str = "unlimited",
) -> Game:
    """A new game: by its `number`, from `cards` in any deal format, or by `difficulty`.

    `number` may be another program's, such as "kpat:88783540", or a link to Green Felt.
    `difficulty` is easy, medium, hard or any (the default), all proven winnable, or random.
    """
    if sum(choice is not None for choice in (number, cards, difficulty)) > 1:
        raise BadDealError("Give only one of number, cards and difficulty.")
    rules = rule_set(game, draw, passes)
    if cards is not None:
        if not isinstance(cards, str | bytes):
            raise TypeError(f"Give cards as text, not as {type(cards).__name__}.")
        given = read_deal(cards, rules)
        return Game(given.start).play(*given.moves)
    if isinstance(number, str):
        return Game(parse_number(number).lay_out(rules))
    if number is None:
        [number] = choose_numbers(rules, difficulty or "any")
    return Game(lay_out(rules, shuffle(number)))
