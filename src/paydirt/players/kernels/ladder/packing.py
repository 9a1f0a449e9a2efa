"""Between the plain rules and the compiled players."""

from collections.abc import Iterable, Mapping

import numpy as np

from paydirt import rules as plain
from paydirt.players.kernels.ladder.board import (
    BOARD,
    CARDS,
    FLOOR,
    HOME,
    PLACES,
    STOCK,
    UNLIMITED,
    WASTE,
    Board,
)
from paydirt.players.kernels.ladder.playing import DRAW, REDEAL, play_games
from paydirt.players.kernels.ladder.thinking import MAX_MOVES, PLAYER, new_mind
from paydirt.rules import CardMove, Move, Position, Spare
from paydirt.solver.kernels import runs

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
    wins, length = play_games(_pack(position), player, games, *new_mind(), moves)
    return wins, map(_unpack_move, moves[:length])


def _pack(position: Position) -> Board:
    rules = position.rules
    piles = dict(enumerate(position.piles))
    piles[STOCK] = position.stock[::-1]
    piles[WASTE] = position.reserve[::-1] if rules.spare is Spare.FAN else position.waste
    under, top = [FLOOR] * CARDS, [FLOOR] * PLACES
    for place, pile in piles.items():
        for card in map(runs.NUMBERS.__getitem__, pile):
            under[card], top[place] = top[place], card

    hidden = zip(position.piles, position.face_down, strict=True)
    redeals = position.redeals_left if rules.has_stock else 0
    fields = (
        under,
        top,
        runs.card_set(card for pile, count in hidden for card in pile[:count]),
        runs.home_set(position),
        runs.card_set(position.reserve if rules.spare is Spare.BOUQUET else ()),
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
    return CardMove(runs.CARDS[card], plain.FOUNDATION if place == HOME else place)
