"""How many moves a board still needs: a count that is certain, and a guess at the rest."""

from paydirt.solver.kernels.bits import Words, count_bits, lowest_bit
from paydirt.solver.kernels.compiler import inline
from paydirt.solver.kernels.runs import (
    BLOCKING,
    BURIED,
    CLUBS,
    MISPLACED,
    above_lowest,
    later_in_suit,
    lowest,
    row_of,
    run_of,
)
from paydirt.solver.kernels.shorten.board import HOME, REDEALS, STOCK, WASTE, Game, draws_for

# Guesses are in parts of a move. They were fitted to the lengths of the lines that they lead to.
MOVE = 64
_LOWEST_FOUNDATION = -16
_REDEAL_LEFT = -40
_STOCK_CARD = 22
_BOUQUET_CARD = 12
_WASTE_CARD = 42
_WASTE_BLOCKER = 40  # above a lower card of its suit
_WASTE_PAIR = 1  # a higher card above a lower one
_BURIED_CARD = 32
_BURIED_SQUARED = 1
_MISPLACED_CARD = 10
_STRANDED_CARD = 28  # misplaced in a run that cannot move as one


@inline
def fewest_moves(game: Game, board: Words) -> int:
    """Every card goes home, the stock is drawn, and a run above a lower card of its suit moves."""
    moves = count_bits(run_of(~board[HOME])) + draws_for(game, count_bits(board[STOCK]))
    for pile in range(game.piles):
        row = row_of(board[pile])
        moves += game.layout[row, BLOCKING]
        moves += board[pile] & later_in_suit(game.layout[row, BURIED]) != 0
    return moves


@inline
def likely_extra(game: Game, board: Words) -> int:
    """What a board will cost beyond `fewest_moves`. Only differences between boards matter."""
    cost = _LOWEST_FOUNDATION * (lowest_bit(~board[HOME]) >> 2)
    cost += _REDEAL_LEFT * int(board[REDEALS]) + _STOCK_CARD * count_bits(board[STOCK])
    for pile in range(game.piles):
        cost += _pile_cost(game, board[pile])
    if game.bouquet:
        return cost + _BOUQUET_CARD * count_bits(board[WASTE])
    return cost + _waste_cost(game, board[WASTE])


@inline
def _pile_cost(game: Game, pile: int) -> int:
    buried = game.layout[row_of(pile), BURIED]
    cost = count_bits(buried) * (_BURIED_CARD + _BURIED_SQUARED * count_bits(buried))
    cost += _MISPLACED_CARD * int(game.layout[row_of(pile), MISPLACED])
    if not game.moves_runs:
        cost += _STRANDED_CARD * count_bits(pile & above_lowest(buried))
    return cost


@inline
def _waste_cost(game: Game, waste: int) -> int:
    cost = _WASTE_CARD * count_bits(waste)
    cards = waste
    while cards:
        number = lowest_bit(cards)
        covered = game.earlier[number] & waste & (lowest(cards) - 1)
        cost += _WASTE_BLOCKER * (covered & CLUBS << (number & 3) != 0)
        cost += _WASTE_PAIR * count_bits(covered)
        cards &= cards - 1
    return cost
