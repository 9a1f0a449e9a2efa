"""`paydirt deal`."""

import json
from typing import Annotated

import typer

from paydirt.catalogue import Difficulty, choose_numbers, grade_of
from paydirt.cli import options
from paydirt.notation import Format, game_record, write_deal
from paydirt.rules import MAX_DEAL_NUMBER, BadDealError, RuleSet, shuffle

EXAMPLES = options.examples(
    "paydirt deal --difficulty hard --draw 3",
    "paydirt deal --number 1 --count 1000 --format list > deals.txt",
    "paydirt deal --number 7 --format solvitaire",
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
    draw: options.Draw = None,
    passes: options.Passes = None,
    as_json: options.Json = False,
) -> None:
    """Print deals, for people or for other programs."""
    if number is not None and difficulty:
        raise BadDealError("Give --number or --difficulty, not both.")
    if as_json and format not in (None, Format.RECORD):
        raise BadDealError(f"--json prints game records, so leave out --format {format}.")
    rules = options.RuleOptions(game, draw, passes).choose()
    if number is None:
        numbers = choose_numbers(rules, difficulty or "any", count)
    else:
        numbers = _consecutive(number, count)
    for index, chosen in enumerate(numbers):
        if index and not as_json and format in (None, Format.BOARD, Format.PYSOL):
            print()
        print(_as_json(rules, chosen) if as_json else _as_text(rules, chosen, format), flush=True)


def _consecutive(first: int, count: int) -> range:
    if first < 1 or first + count - 1 > MAX_DEAL_NUMBER:
        raise BadDealError(f"Deal numbers run from 1 to {MAX_DEAL_NUMBER}.")
    return range(first, first + count)


def _as_json(rules: RuleSet, number: int) -> str:
    record = game_record(rules, shuffle(number))
    return json.dumps(record | {"number": str(number), "grade": grade_of(rules, number)})


def _as_text(rules: RuleSet, number: int, format: Format | None) -> str:
    text = write_deal(rules, shuffle(number), format or Format.BOARD)
    if format not in (None, Format.BOARD):
        return text
    grade = grade_of(rules, number)
    return f"# Deal {number}{f', winnable and {grade}' if grade else ''}\n{text}"
