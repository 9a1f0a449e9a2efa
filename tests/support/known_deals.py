"""Deals whose verdicts other solvers gave."""

import csv
from pathlib import Path

from paydirt.notation import parse_cards
from paydirt.rules import lay_out
from paydirt.solver import Verdict

KNOWN = {"W": Verdict.WINNABLE, "L": Verdict.UNWINNABLE}


def _read(path):
    with (Path(__file__).parents[2] / path).open(encoding="utf-8") as lines:
        return list(csv.DictReader((line for line in lines if line[0] != "#"), delimiter="\t"))


DEALS = _read("benchmarks/deals.tsv")
REPORTED = _read("tests/data/reported.tsv")
SHORTEST = _read("tests/data/shortest.tsv")
OTHER_DRAWS = {int(row["draw"]): row["verdicts"] for row in _read("tests/data/draws.tsv")}


def known_deals(rules, verdict, count):
    """The first so many deals of the table that have this verdict."""
    rows = [row for row in DEALS if KNOWN.get(row[rules.name]) is verdict]
    return [lay_out(rules, parse_cards(row["deal"])) for row in rows[:count]]
