"""The deals that the commands are given."""

import io
import sys
from collections.abc import Iterator
from pathlib import Path

from paydirt.cli.options import RuleOptions
from paydirt.cli.output import complain
from paydirt.notation import (
    DealNumber,
    GivenDeal,
    Refusal,
    UnreadableError,
    parse_number,
    read_deals,
)
from paydirt.notation.numbers import names_a_number
from paydirt.rules import BadDealError, Position, RuleSet


def given_deals(
    file: str | None, number: str | None, options: RuleOptions, *, partly_known: bool = False
) -> Iterator[GivenDeal | Refusal]:
    rules = options.choose()
    if file is None and number is not None:
        return iter([GivenDeal(numbered(parse_number(number), rules, options))])
    if file is None or number is not None:
        raise UnreadableError("Give one of these: a file, - for standard input, or --number N.")
    entries = read_deals(_open(file), rules, partly_known=partly_known)
    return (_held_to(options, entry) for entry in entries)


def numbered(number: DealNumber, rules: RuleSet, options: RuleOptions) -> Position:
    start = number.lay_out(rules)
    if conflicts := " ".join(options.conflicts(start.rules)):
        raise BadDealError(f"This link is to draw {start.rules.draw}. Leave out {conflicts}.")
    return start


def _open(file: str) -> io.BufferedReader:
    try:
        if file != "-":
            return Path(file).open("rb")
        if sys.stdin and sys.stdin.isatty():
            complain("Type or paste deals, then end the input with Ctrl-D (Ctrl-Z on Windows).")
        # Not `sys.stdin`, which Python cannot close at exit while another thread is reading it.
        return open(0, "rb", closefd=False)
    except OSError as error:
        is_number = file.isdecimal() or names_a_number(file)
        advice = f" For a deal number, write --number {file}." if is_number else ""
        raise UnreadableError(f"Cannot read {file}: {error.strerror}.{advice}") from None


def _held_to(options: RuleOptions, entry: GivenDeal | Refusal) -> GivenDeal | Refusal:
    """Following either the file or the options alone would answer a question nobody asked."""
    if isinstance(entry, GivenDeal) and (conflicts := " ".join(options.conflicts(entry.rules))):
        return Refusal(
            entry.line,
            f"This deal names its own rules ({entry.rules.description}). Leave out {conflicts}, "
            "or change them in the file.",
        )
    return entry
