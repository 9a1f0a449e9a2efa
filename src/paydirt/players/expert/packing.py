"""A sight in the compiled player's terms, and the weights for its game."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from importlib.resources import files
from itertools import chain
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from paydirt.compiled.bits import Words
from paydirt.compiled.decorators import uncompiled
from paydirt.compiled.stock import is_like_a_fresh_pass
from paydirt.compiled.twin_sets import NUMBERS
from paydirt.compiled.vectors import WIDTH, Rows
from paydirt.players.expert.network import ROWS
from paydirt.players.expert.playouts import WORKSPACE, Workspace
from paydirt.players.expert.table import UNLIMITED, Known, Table
from paydirt.rules import KING, PACK, Card, Cards, RuleSet, Sight, rule_set

WEIGHT_UNIT = 1 / 256  # weights are stored as whole multiples of this
_CACHE_LINE = 64


def new_workspace(rules: RuleSet) -> Workspace:
    workspace = np.zeros(1, WORKSPACE)[0]
    known = workspace["turn"]["known"]
    known["piles"], known["draw"] = len(rules.piles), rules.draw
    _search_quickly(workspace, rules)
    return workspace


@contextmanager
def searching_widely(workspace: Workspace, rules: RuleSet, *, looks_first: bool) -> Iterator[None]:
    """For the options at the real table, which are listed only once."""
    turn, search = workspace["turn"], workspace["turn"]["search"]
    search["breadth"], search["variants"] = 2000, 64 if rules.passes else 16
    turn["is_thorough"], search["looks_first"] = True, looks_first
    yield
    _search_quickly(workspace, rules)


def _search_quickly(workspace: Workspace, rules: RuleSet) -> None:
    """With limited passes, it matters more which cards are played on the way to a goal."""
    turn, search = workspace["turn"], workspace["turn"]["search"]
    search["breadth"], search["variants"] = 400, 24 if rules.passes else 4
    turn["is_thorough"] = search["looks_first"] = False


def pack(sight: Sight, known: Known) -> Words:
    """The words of a simplified sight's table. What it knows of each card goes into `known`."""
    spares = _seen((*sight.waste, *sight.stock, *sight.reserve))
    face_up = list(map(_seen, sight.piles))
    known["stock_size"] = len(spares) + sight.unturned
    for place, card in enumerate(spares):
        known["order"][place], known["place"][NUMBERS[card]] = NUMBERS[card], place

    bases, beneath = [], sight.unturned  # a guess has the stock first, then pile after pile
    for cards, depth in zip(face_up, sight.face_down, strict=True):
        if cards and (depth or cards[0].rank != KING):
            bases.append(cards[0])
            known["depth"][NUMBERS[cards[0]]], known["beneath"][NUMBERS[cards[0]]] = depth, beneath
            beneath += depth

    passes = sight.rules.passes
    table = Table(
        up=_as_set(tuple(chain(*face_up))),
        bases=_as_set(tuple(bases)),
        home=_as_set(tuple(card for card in PACK if card.rank <= sight.foundations[card.suit])),
        spare=_as_set(spares),
        places=(1 << len(spares)) - 1,
        waste=_waste_size(sight),
        redeals=UNLIMITED if passes is None else passes - sight.pass_number,
        unturned=sight.unturned,
    )
    return np.array(table, np.int64)


def _seen(places: Iterable[Card | None]) -> Cards:
    return tuple(filter(None, places))


def _as_set(cards: Cards) -> int:
    return sum(1 << NUMBERS[card] for card in cards)


def _waste_size(sight: Sight) -> int:
    """Zero where free redeals make it all one, so that a plan holds while the stock is turned."""
    waste, rules = len(sight.waste), sight.rules
    is_alike = uncompiled(is_like_a_fresh_pass)(waste + len(sight.stock), waste, rules.draw)
    return 0 if rules.passes is None and not sight.unturned and is_alike else waste


def weights_file(rules: RuleSet) -> Path:
    """A bouquet plays like a draw-1 stock with unlimited passes, and borrows its weights."""
    name = rule_set(draw=rules.draw, passes=rules.passes).name
    return Path(str(files("paydirt.players.expert") / "weights" / f"{name}.npz"))


@cache
def load_weights(rules: RuleSet) -> Rows:
    with np.load(weights_file(rules)) as stored:
        return as_rows(stored["weights"] * WEIGHT_UNIT)


def as_rows(values: ArrayLike) -> Rows:
    """A copy that starts on a cache line, since rows that straddle lines load slowly."""
    room = np.empty(ROWS * WIDTH + _CACHE_LINE, np.float32)
    start = -room.ctypes.data % _CACHE_LINE // room.itemsize
    rows = room[start : start + ROWS * WIDTH].reshape(ROWS, WIDTH)
    rows[:] = values
    return rows
