"""A position as an SVG picture that needs no other file, for notebooks."""

from collections.abc import Iterator

from paydirt.rules import Card, Cards, Position, Suit
from paydirt.rules.cards import RANK_LETTERS

_WIDTH, _HEIGHT, _GAP = 50, 70, 10  # of a card, and between two
_COLUMN = _WIDTH + _GAP
_UNDER_A_BACK, _UNDER_A_FACE, _BESIDE = 8, 22, 24  # how much of a covered card shows
_SIGNS = dict(zip(Suit, "♣♦♥♠", strict=True))


def draw_table(position: Position) -> str:
    """The table as a player sees it, with the cards face down that are so."""
    rules, tallest = position.rules, max(map(len, position.piles))
    spare_row = _HEIGHT + _GAP if position.reserve else 0
    piles_top = _HEIGHT + 2 * _GAP + spare_row
    width = max(len(rules.piles) * _COLUMN, (len(position.reserve) - 1) * _BESIDE + _COLUMN) + _GAP
    height = piles_top + max(tallest - 1, 0) * _UNDER_A_FACE + _HEIGHT + _GAP
    parts = [
        f'<rect width="{width}" height="{height}" rx="8" fill="#1d5c3f"/>',
        *_top_row(position),
        *_fan(position.reserve[::-1], _GAP, _GAP + spare_row),
        *_piles(position, piles_top),
    ]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" viewBox="0 0 {width} {height}" '
        f'role="img" font-family="sans-serif" font-size="15" font-weight="bold">'
        f"<title>{rules.description}</title>{''.join(parts)}</svg>"
    )


def _top_row(position: Position) -> Iterator[str]:
    if position.rules.has_stock:
        yield (_back if position.stock else _space)(_GAP, _GAP)
        yield from _fan(position.waste[-min(position.rules.draw, 3) :], _GAP + _COLUMN, _GAP)
    for suit, rank in zip(Suit, position.foundations, strict=True):
        left = _GAP + (len(position.piles) - len(Suit) + suit) * _COLUMN
        yield _face(left, _GAP, Card(rank, suit)) if rank else _space(left, _GAP)


def _fan(cards: Cards, left: int, top: int) -> Iterator[str]:
    return (_face(left + at * _BESIDE, top, card) for at, card in enumerate(cards))


def _piles(position: Position, first_top: int) -> Iterator[str]:
    for number, (pile, down) in enumerate(zip(position.piles, position.face_down, strict=True)):
        left, top = _GAP + number * _COLUMN, first_top
        yield _space(left, top)
        for depth, card in enumerate(pile):
            yield _back(left, top) if depth < down else _face(left, top, card)
            top += _UNDER_A_BACK if depth < down else _UNDER_A_FACE


def _face(left: int, top: int, card: Card) -> str:
    """The rank and suit stand both across and down, to show in a pile and in a fan."""
    rank, sign = RANK_LETTERS[card.rank - 1].replace("T", "10"), _SIGNS[card.suit]
    words = ((3, 16, rank), (_WIDTH - 16, 16, sign), (3, 40, sign))
    texts = "".join(f'<text x="{left + x}" y="{top + y}">{word}</text>' for x, y, word in words)
    paper, ink = _card(left, top, "#fff", "#777"), "#c0182b" if card.is_red else "#111"
    return f'<g fill="{ink}"><title>{card.name}</title>{paper}{texts}</g>'


def _back(left: int, top: int) -> str:
    return _card(left, top, "#27508f", "#fff")


def _space(left: int, top: int) -> str:
    return _card(left, top, "none", "#7fae97")


def _card(left: int, top: int, fill: str, edge: str) -> str:
    place = f'x="{left}" y="{top}" width="{_WIDTH}" height="{_HEIGHT}" rx="5"'
    return f'<rect {place} fill="{fill}" stroke="{edge}"/>'
