"""Lines of cards: a deal list, PySol's board, our own for people, and a table typed as it lies."""

import re
from collections.abc import Iterable, Sequence
from functools import cache

from paydirt.notation.deal import GivenDeal
from paydirt.notation.placement import Placement, places_of, to_deal
from paydirt.notation.printouts import reader_for
from paydirt.notation.rows import PILE_NAMES, Row
from paydirt.notation.shapes import read_tableau, read_whole
from paydirt.notation.text import UnreadableError, parse_card, quoted
from paydirt.rules import RULE_SETS, Cards, RuleSet, every_rule_set


def read_board(rows: Sequence[Row], rules: RuleSet) -> GivenDeal:
    settings = _by_label(row for row in rows if row.label in ("game", "pass"))
    if "game" in settings:
        rules = named_rules(settings["game"])
    rows = [row for row in rows if row.label not in settings]
    if not rows:
        raise UnreadableError.because(
            "rules_without_cards", "These rules have no cards after them."
        )
    placement = (reader_for(rows) or _place)(rows, rules)
    if "pass" in settings:
        placement.pass_number = _pass_number(settings["pass"].words)
    return to_deal(placement, rules)


def named_rules(row: Row) -> RuleSet:
    name = " ".join(row.words)
    if rules := _rules_by_name().get(name.lower()):
        return rules
    raise UnreadableError.because(
        "not_a_game",
        "{text} is not a game. Write it like 'Klondike, draw 3, one pass'.",
        text=quoted(name),
    )


@cache
def _rules_by_name() -> dict[str, RuleSet]:
    return {
        name: rules
        for rules in every_rule_set()
        for name in (rules.name, rules.description.lower().replace(",", ""))
    }


def foundation_cards(words: Iterable[str]) -> Cards:
    """Foundations as cards, or as PySol has them: `H-0` when empty, `H-5` up to the five."""
    cards = ("".join(reversed(word.split("-"))) for word in words if not word.endswith("-0"))
    return tuple(map(parse_card, cards))


def _place(rows: Sequence[Row], rules: RuleSet) -> Placement:
    labelled = _by_label(row for row in rows if row.label)
    words, loose = _gather(rows)
    placement = Placement(
        home=foundation_cards(words.get("foundations", [])),
        waste=places_of(words.get("waste", [])),
    )
    spare = words.get("stock", [])
    heading, stock = labelled.get(PILE_NAMES), labelled.get("stock")
    if stock and "==>" in stock.rest:
        # Klondike-Solver puts the waste before the arrow, its top card first.
        drawn = len(Row(stock.number, stock.rest.partition("==>")[0]).words)
        placement.waste = [*placement.waste, *places_of(spare[:drawn][::-1])]
        spare = spare[drawn:]
    if any(map(_names_a_pile, rows)):
        piles = _in_order([row for row in rows if _names_a_pile(row) or row in loose])
    elif words or any(row.label == "" for row in loose) or not loose:
        is_pysol = stock is not None and "talon" in stock.text.lower()
        piles = read_tableau(loose, rules, heading, is_pysol=is_pysol)
    else:
        piles, spare = read_whole(loose, rules, heading)
    placement.spare = places_of(spare)
    for pile in piles:
        placement.add_pile(pile)
    return placement


def _gather(rows: Sequence[Row]) -> tuple[dict[str, list[str]], list[Row]]:
    """The words of each label, and the other rows. Outside the tableau, a line may run on."""
    all_named = sum(map(_names_a_pile, rows)) >= min(len(each.piles) for each in RULE_SETS.values())
    words: dict[str, list[str]] = {}
    loose: list[Row] = []
    running_on = None
    for row in rows:
        if row.label and row.label != PILE_NAMES:
            words[row.label] = [*row.words]
            can_run_on = row.label in ("stock", "waste") and (all_named or loose)
            running_on = row.label if can_run_on else None
        elif row.label is None and running_on:
            words[running_on] += row.words
        elif not row.label:
            loose.append(row)
    return words, loose


def _in_order(piles: Sequence[Row]) -> list[list[str]]:
    for number, row in enumerate(piles, 1):
        if row.label and row.label != f"pile {number}":
            raise UnreadableError.because(
                "missing_pile", "Pile {pile} is missing or misplaced.", pile=number
            )
    return [row.words for row in piles]


def _names_a_pile(row: Row) -> bool:
    return (row.label or "").startswith("pile ")


def _by_label(rows: Iterable[Row]) -> dict[str | None, Row]:
    found: dict[str | None, Row] = {}
    for row in rows:
        if (first := found.setdefault(row.label, row)) is not row:
            raise UnreadableError.because(
                "repeated_label",
                "Lines {first} and {second} have the same label.",
                first=first.number,
                second=row.number,
            )
    return found


def _pass_number(words: list[str]) -> int:
    text = " ".join(words)
    if not re.fullmatch("[0-9]{1,6}", text):
        raise UnreadableError.because(
            "not_a_pass", "{text} is not the number of a pass.", text=quoted(text)
        )
    return int(text)
