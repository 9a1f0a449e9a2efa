"""The boards that Klondike-Solver, MinimalKlondike and Solvitaire print, at any point of a game."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from paydirt.notation.columns import read_columns, top_row
from paydirt.notation.placement import Placement, places_of
from paydirt.notation.rows import PILE_LETTERS, SECTION, TOP_LETTERS, Row
from paydirt.notation.shapes import read_tableau
from paydirt.notation.text import UnreadableError, parse_words, quoted
from paydirt.rules import RuleSet, Spare

_KLONDIKE_PILES = 7
_PLACES = 13  # Klondike-Solver's waste, piles, stock and foundations

Reader = Callable[[Sequence[Row], RuleSet], Placement]


def reader_for(rows: Sequence[Row]) -> Reader | None:
    labels = [row.label or "" for row in rows]
    if any(label.startswith(SECTION) for label in labels):
        return _solvitaire
    if TOP_LETTERS in labels or PILE_LETTERS in labels:
        return _minimal_klondike
    return _klondike_solver if any(map(str.isdecimal, labels)) else None


def _klondike_solver(rows: Sequence[Row], rules: RuleSet) -> Placement:
    """A numbered line for each place, its top card first."""
    for number, row in enumerate(rows):
        if row.label != str(number):
            raise UnreadableError.because(
                "misnumbered_line",
                "Klondike-Solver numbers its lines from 0: to {last}:, and line {line} should "
                "start with {number}:. A pile of your own starts with 'Pile 1:'.",
                last=_PLACES - 1,
                line=row.number,
                number=number,
            )
    waste, *rest = [row.words for row in rows] + [[]] * (_PLACES - len(rows))
    piles, (stock, *homes) = rest[:_KLONDIKE_PILES], rest[_KLONDIKE_PILES:]
    placement = Placement(
        spare=places_of(stock),
        waste=places_of(waste[::-1]),
        home=parse_words([word for home in homes for word in home]),
    )
    for pile in piles:
        placement.add_pile(pile[::-1])
    return placement


def _minimal_klondike(rows: Sequence[Row], rules: RuleSet) -> Placement:
    """The top cards of the waste and foundations, the columns, the stock, and then the waste."""
    start = next((at for at, row in enumerate(rows) if row.label == PILE_LETTERS), None)
    if start is None or start > 2:
        raise UnreadableError.because(
            "no_pile_letters", "MinimalKlondike prints the letters F to L over its piles."
        )
    letters, above, below = (
        rows[start],
        _plain(rows[:start], TOP_LETTERS),
        _plain(rows[start + 1 :]),
    )
    waste_top, *homes = top_row(above[0], letters) if above else [None]
    depth = _tableau_depth(below, spacing=below[0].number - letters.number if below else 1)
    spares = [word for row in below[depth:] for word in row.words]
    covered = [word for word in spares if word.startswith("+")]
    if covered and not waste_top:
        raise UnreadableError.because(
            "no_waste_card", "The top card of the waste is missing from under the letter A."
        )
    placement = Placement(
        spare=places_of(word for word in spares if not word.startswith("+")),
        waste=places_of([*reversed(covered), *filter(None, [waste_top])]),
        home=parse_words(list(filter(None, homes))),
    )
    for number, pile in enumerate(read_tableau(below[:depth], rules, letters), 1):
        if pile and not pile[-1].startswith("+"):
            raise UnreadableError.because(
                "no_face_up_card",
                "Pile {pile} does not end in a face-up card, marked +.",
                pile=number,
            )
        placement.add_pile(pile)
    return placement


def _tableau_depth(rows: Sequence[Row], spacing: int) -> int:
    """A blank line ends the columns. If that was lost, the stock's first row has no face up."""
    for at, (row, after) in enumerate(pairwise(rows), 1):
        if after.number - row.number > spacing:
            return at
    faces = [at for at, row in enumerate(rows) if "+" in row.text]
    ends = (at for at in faces if all(word[0] == "+" for word in rows[at].words))
    return next((at + 1 for at in ends if at + 1 not in faces), len(rows))


def _solvitaire(rows: Sequence[Row], rules: RuleSet) -> Placement:
    """Sections of columns, in which the bottom card comes first."""
    starts = [at for at, row in enumerate(rows) if (row.label or "").startswith(SECTION)]
    if starts[0]:
        raise UnreadableError.because(
            "under_no_heading", "{text} stands under no heading.", text=quoted(rows[0].text)
        )
    placement = Placement()
    for start, end in pairwise([*starts, len(rows)]):
        heading, body = rows[start], _plain(rows[start + 1 : end])
        words = [word for row in body for word in row.words]
        match (heading.label or "").removeprefix(SECTION):
            case "foundations":
                placement.home = parse_words(words)
            case "tableau piles":
                for pile in read_tableau(body, rules, heading):
                    placement.add_pile(pile)
            case "stock | waste" if len(columns := read_columns(body, 2)) == 2:
                placement.spare, placement.waste = (
                    places_of(columns[0][::-1]),
                    places_of(columns[1]),
                )
            case "reserve" if rules.spare is Spare.FAN:
                raise UnreadableError.because(
                    "reserve_not_a_fan",
                    "Every card of this reserve plays, unlike the fan of {game}. "
                    "Solvitaire's Northwest Territory is northwest-territory-classic here.",
                    game=rules.title_words,
                )
            case "reserve" | "reserve (stacked)":
                placement.spare = places_of(words[::-1])
            case _:
                raise UnreadableError.because(
                    "unreadable_section",
                    "The section {text} cannot be read.",
                    text=quoted(heading.text),
                )
    return placement


def _plain(rows: Sequence[Row], but: str | None = None) -> list[Row]:
    """Rows that must have no label, but for one that is left out."""
    for row in rows:
        if row.label not in (None, but):
            raise UnreadableError.because(
                "stray_row",
                "{text}, on line {line}, is out of place.",
                text=quoted(row.text),
                line=row.number,
            )
        places_of(row.words)  # a garbled card is the cause, if it also upsets the columns
    return [row for row in rows if row.label is None]
