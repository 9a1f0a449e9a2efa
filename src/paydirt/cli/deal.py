"""`paydirt deal`."""

import json
from collections.abc import Iterable
from typing import Annotated

import typer

from paydirt.catalogue import Difficulty, Grade, choose_numbers, grade_of
from paydirt.cli import options
from paydirt.cli.inputs import numbered
from paydirt.notation import DealNumber, Format, game_record, parse_number, write_deal
from paydirt.rules import BadDealError, RuleSet

EXAMPLES = options.examples(
    "paydirt deal --difficulty hard --draw 3",
    "paydirt deal --number 1 --count 1000 --format list > deals.txt",
    "paydirt deal --number greenfelt:283409412 --format solvitaire",
)


def deal(
    number: options.Number = None,
    difficulty: Annotated[
        Difficulty | None,
        typer.Option(help="All but random are proven winnable.", show_default="any"),
    ] = None,
    count: Annotated[
        int, typer.Option(min=1, metavar="K", help="How many deals; --number is the first.")
    ] = 1,
    format: Annotated[
        Format | None,
        typer.Option(help="The last three are other programs'.", show_default="board"),
    ] = None,
    game: options.Game = None,
    draw: options.HouseDraw = None,
    passes: options.HousePasses = None,
    spaces: options.Spaces = None,
    no_take_backs: options.NoTakeBacks = False,
    as_json: options.Json = False,
) -> None:
    """Print deals, for people or for other programs."""
    if number is not None and difficulty:
        raise BadDealError("Give --number or --difficulty, not both.")
    if as_json and format not in (None, Format.RECORD):
        raise BadDealError(f"--json prints game records, so leave out --format {format}.")
    given = options.RuleOptions(game, draw, passes, spaces, no_take_backs)
    rules = given.choose()
    numbers: Iterable[DealNumber]
    if number is None:
        numbers = map(DealNumber, choose_numbers(rules, difficulty or "any", count))
    else:
        first = parse_number(number)
        # Both ends are dealt first, so that a range that is too long prints nothing.
        numbered(first._replace(number=first.number + count - 1), rules, given)
        rules = numbered(first, rules, given).rules
        numbers = (first._replace(number=first.number + step) for step in range(count))
    for index, chosen in enumerate(numbers):
        if index and not as_json and format in (None, Format.BOARD, Format.PYSOL):
            print()
        print(_as_json(rules, chosen) if as_json else _as_text(rules, chosen, format), flush=True)


def _as_json(rules: RuleSet, number: DealNumber) -> str:
    record = game_record(rules, number.cards)
    return json.dumps(record | {"number": str(number), "grade": _grade(rules, number)})


def _as_text(rules: RuleSet, number: DealNumber, format: Format | None) -> str:
    text = write_deal(rules, number.cards, format or Format.BOARD)
    if format not in (None, Format.BOARD):
        return text
    grade = _grade(rules, number)
    return f"# Deal {number}{f', winnable and {grade}' if grade else ''}\n{text}"


def _grade(rules: RuleSet, number: DealNumber) -> Grade | None:
    return grade_of(rules, number.number) if number.is_ours else None
