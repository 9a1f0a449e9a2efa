"""How many rows a deal takes up, if it is sound."""

from contextlib import suppress

from paydirt.notation.board import foundation_cards
from paydirt.notation.commands import introduces, is_cut_short, joined
from paydirt.notation.digits import DIGITS_IN_A_DEAL, digits_of
from paydirt.notation.json_text import DEAL_KEY, Scanner
from paydirt.notation.rows import PILE_NAMES, SECTION, TOP_LETTERS, Kind, Row
from paydirt.notation.text import UnreadableError
from paydirt.notation.window import Window
from paydirt.rules import PACK

MOST_ROWS = 80  # of a board: a card a line, and some labels
OPENING_LABELS = ("game", "0", TOP_LETTERS, f"{SECTION}foundations", PILE_NAMES)

# A line this long is answered at once, since a pipe may be waiting. A wrapped one is shorter.
_WHOLE_DEAL = 49


def stands_alone(row: Row) -> bool:
    """Whether a line is meant as a whole deal."""
    if row.kind in (Kind.BOARD, Kind.DIGITS):
        return row.label is None and row.size >= _WHOLE_DEAL
    return row.kind is Kind.COMMAND


def extent(window: Window, start: int) -> int:
    """It looks no further than it must, so that a pipe is answered deal by deal."""
    first = window.row(start)
    assert first is not None
    if first.opens_json:
        return json_extent(window, start, Scanner())
    if first.kind is Kind.COMMAND and introduces(first.text):
        return _command_extent(window, start, first.text)
    if stands_alone(first) or first.kind in (Kind.JSON, Kind.PROSE):
        return 1
    if first.kind is Kind.DIGITS:
        return _digits_extent(window, start)
    after = window.row(start + 1)
    if first.label == "game" and after and after.kind in (Kind.DIGITS, Kind.COMMAND):
        return 1 + extent(window, start + 1)
    return _board_extent(window, start)


def json_extent(window: Window, start: int, scanner: Scanner) -> int:
    """Up to where the scanner stops, or to where another deal plainly begins."""
    at, has_deal, previous = start, False, ""
    while (row := window.row(at)) and not scanner.fault:
        names_a_deal = bool(DEAL_KEY.search(row.text))
        is_another = (has_deal and names_a_deal) or not previous.endswith((":", "[", ","))
        if at > start and ((row.opens_json and is_another) or not could_be_json(row)):
            break
        if (end := scanner.scan(row.text)) is not None:
            window.split(at, end)
            return at + 1 - start
        at, has_deal, previous = at + 1, has_deal or names_a_deal, row.text
    return at - start


def could_be_json(row: Row) -> bool:
    if row.kind is Kind.JSON or row.has_json_marks:
        return True
    return len(row.text) < len(PACK) and row.label is None and not row.cards


def _command_extent(window: Window, start: int, text: str) -> int:
    at = start + 1
    while (row := window.row(at)) and row.kind is Kind.DIGITS and is_cut_short(text):
        at, text = at + 1, joined(text, row.text)
    has_printout = row is not None and row.label in ("0", TOP_LETTERS)
    return at - start + (_board_extent(window, at) if has_printout else 0)


def _digits_extent(window: Window, start: int) -> int:
    rows: list[Row] = []
    digits = 0
    while (row := window.row(start + len(rows))) and row.kind is Kind.DIGITS:
        is_spare = digits >= DIGITS_IN_A_DEAL
        if rows and (stands_alone(row) or (is_spare and not row.repeats(rows[-1]))):
            break
        rows.append(row)
        digits += len(digits_of(row.text))
        if is_spare:
            break
    return len(rows)


def _board_extent(window: Window, start: int) -> int:
    rows: list[Row] = []
    cards = 0
    while len(rows) < MOST_ROWS and (row := window.row(start + len(rows))):
        size = _cards_in(row, rows[-1]) if rows else _cards_in(row, row)
        if cards >= len(PACK):
            if not _trails(row, size, rows, window, start + len(rows)):
                break
        elif (rows and row.kind is not Kind.BOARD) or (cards and _begins_a_deal(row, rows)):
            break
        rows.append(row)
        cards += size
        if rows[1:] and row.repeats(rows[-2]):
            break
    return len(rows)


def _begins_a_deal(row: Row, board: list[Row]) -> bool:
    if row.label == "game":  # it may stand anywhere above the piles
        return any(above.label not in ("foundations", "stock", "waste", "pass") for above in board)
    return stands_alone(row) or (row.label in OPENING_LABELS and row.label != PILE_NAMES)


def _trails(row: Row, size: int, board: list[Row], window: Window, at: int) -> bool:
    """Whether a row belongs to a board that already has all its cards."""
    last = board[-1]
    if row.repeats(last):
        return not stands_alone(row)
    if last.label in ("8", "9", "10", "11") and not row.cards:
        # Among Klondike-Solver's empty foundations, or in place of the last.
        after = window.row(at + 1)
        if len(row.text) <= 4 or (after and after.label in ("9", "10", "11", "12")):
            return not row.opens_json
    if row.kind is not Kind.BOARD or size or row.label in OPENING_LABELS:
        return False
    if not row.label:
        return last.label == "" if row.label == "" else not row.has_json_marks
    if any(row.label == earlier.label for earlier in board):
        return False
    if row.label in ("pass", "foundations") and (after := window.row(at + 1)):
        # These may as well start the next board. They go with the nearer one.
        is_nearer = after.number - row.number <= row.number - last.number
        could_follow = after.kind is Kind.BOARD and after.label not in OPENING_LABELS
        return not (is_nearer and could_follow and after.size and not stands_alone(after))
    return not row.label.startswith("pile ") or (last.label or "").startswith("pile ")


def _cards_in(row: Row, above: Row) -> int:
    """A foundation's top card stands for those under it."""
    words = row.words
    if above.label == TOP_LETTERS and words:
        # The waste's top card stands under the A, well to the left of the foundations.
        has_waste = row.raw.index(words[0]) < above.raw.lower().index("a") + 6
        return has_waste + _cards_home(words[has_waste:])
    if row.label == "foundations" or above.label == f"{SECTION}foundations":
        return _cards_home(words)
    return row.size


def _cards_home(words: list[str]) -> int:
    with suppress(UnreadableError):
        return sum({top.suit: top.rank for top in sorted(foundation_cards(words))}.values())
    return len(words)
