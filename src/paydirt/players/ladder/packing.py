"""Between the plain rules and the compiled players."""

from collections.abc import Iterable, Mapping

import numpy as np

from paydirt import rules as plain
from paydirt.compiled.card_sets import CARDS, NUMBERS, PACK_SIZE, card_set, home_set
from paydirt.players.ladder.board import (
    BOARD,
    FLOOR,
    HOME,
    PLACES,
    STOCK,
    UNLIMITED,
    WASTE,
    Board,
)
from paydirt.players.ladder.playing import DRAW, REDEAL, play_games
from paydirt.players.ladder.thinking import MAX_MOVES, PLAYER, new_workspace
from paydirt.rules import CardMove, Move, Position, Spare

_STOCK_MOVES = {DRAW: plain.DRAW, REDEAL: plain.REDEAL}


def run(
    position: Position, style: Mapping[str, int], games: int, seed: int
) -> tuple[int, Iterable[Move]]:
    """How many games were won, and the moves of the last."""
    player = np.zeros(1, PLAYER)[0]
    player["dice"] = seed % 2**63
    for trait, value in style.items():
        player[trait] = value
    moves = np.empty(MAX_MOVES, np.int64)
    wins, length = play_games(_pack(position), player, games, *new_workspace(), moves)
    return wins, map(_unpack_move, moves[:length])


def _pack(position: Position) -> Board:
    rules = position.rules
    piles = dict(enumerate(position.piles))
    piles[STOCK] = position.stock[::-1]
    piles[WASTE] = position.reserve[::-1] if rules.spare is Spare.FAN else position.waste
    under, top = [FLOOR] * PACK_SIZE, [FLOOR] * PLACES
    for place, pile in piles.items():
        for card in map(NUMBERS.__getitem__, pile):
            under[card], top[place] = top[place], card

    hidden = zip(position.piles, position.face_down, strict=True)
    redeals = position.redeals_left if rules.has_stock else 0
    fields = (
        under,
        top,
        card_set(card for pile, count in hidden for card in pile[:count]),
        home_set(position),
        card_set(position.reserve if rules.spare is Spare.BOUQUET else ()),
        UNLIMITED if redeals is None else redeals,
        len(position.piles),
        rules.draw,
        rules.alternate_colours,
        rules.moves_runs,
        rules.kings_only,
    )
    return np.array([fields], BOARD)[0]


def _unpack_move(move: int) -> Move:
    if move in _STOCK_MOVES:
        return _STOCK_MOVES[move]
    card, place = divmod(int(move), PLACES)
    return CardMove(CARDS[card], plain.FOUNDATION if place == HOME else place)
