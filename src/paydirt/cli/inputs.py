"""The deals that `solve` and `autoplay` are given."""

import io
import sys
from collections.abc import Iterator
from pathlib import Path

from paydirt.cli.options import RuleOptions
from paydirt.cli.output import complain
from paydirt.notation import GivenDeal, Refusal, UnreadableError, read_deals
from paydirt.rules import lay_out, shuffle


def given_deals(
    file: str | None, number: int | None, options: RuleOptions
) -> Iterator[GivenDeal | Refusal]:
    rules = options.choose()
    if file is None and number is not None:
        return iter([GivenDeal(lay_out(rules, shuffle(number)))])
    if file is None or number is not None:
        raise UnreadableError("Give one of these: a file, - for standard input, or --number N.")
    return (_held_to(options, entry) for entry in read_deals(_open(file), rules))


def _open(file: str) -> io.BufferedReader:
    try:
        if file != "-":
            return Path(file).open("rb")
        if sys.stdin and sys.stdin.isatty():
            complain("Type or paste deals, then end the input with Ctrl-D (Ctrl-Z on Windows).")
        # Not `sys.stdin`, which Python cannot close at exit while another thread is reading it.
        return open(0, "rb", closefd=False)
    except OSError as error:
        advice = f" For a deal number, write --number {file}." if file.isdecimal() else ""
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
