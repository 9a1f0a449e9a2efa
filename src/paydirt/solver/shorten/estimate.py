"""How many moves a board still needs: a count that is certain, and a guess at the rest."""

from paydirt.compiled.bits import Words, count_bits, lowest_bit
from paydirt.compiled.card_sets import CLUBS, above_lowest, later_in_suit, lowest
from paydirt.compiled.decorators import inline
from paydirt.compiled.piles import BLOCKING, BURIED, MISPLACED, row_of
from paydirt.compiled.stock import draws_for
from paydirt.solver.shorten.board import HOME, REDEALS, STOCK, WASTE, Setup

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
def fewest_moves(setup: Setup, board: Words) -> int:
    """Every card goes home, the stock is drawn, and a run above a lower card of its suit moves."""
    moves = count_bits(setup.wanted & ~board[HOME])
    moves += draws_for(count_bits(board[STOCK] & setup.to_draw), setup.draw)
    for pile in range(setup.piles):
        row = row_of(board[pile])
        moves += setup.layers[row, BLOCKING]
        moves += board[pile] & later_in_suit(setup.layers[row, BURIED] & setup.wanted) != 0
    return moves


@inline
def likely_extra(setup: Setup, board: Words) -> int:
    """What a board will cost beyond `fewest_moves`. Only differences between boards matter."""
    stock, waste = board[STOCK] & setup.wanted, board[WASTE] & setup.wanted
    cost = _LOWEST_FOUNDATION * (lowest_bit(~board[HOME]) >> 2)
    cost += _REDEAL_LEFT * int(board[REDEALS]) + _STOCK_CARD * count_bits(stock)
    for pile in range(setup.piles):
        cost += _pile_cost(setup, board[pile])
    if setup.bouquet:
        return cost + _BOUQUET_CARD * count_bits(waste)
    return cost + _waste_cost(setup, waste)


@inline
def _pile_cost(setup: Setup, pile: int) -> int:
    buried = setup.layers[row_of(pile), BURIED] & setup.to_free
    cost = count_bits(buried) * (_BURIED_CARD + _BURIED_SQUARED * count_bits(buried))
    cost += _MISPLACED_CARD * int(setup.layers[row_of(pile), MISPLACED])
    if not setup.moves_runs:
        cost += _STRANDED_CARD * count_bits(pile & above_lowest(buried))
    return cost


@inline
def _waste_cost(setup: Setup, waste: int) -> int:
    cost = _WASTE_CARD * count_bits(waste)
    cards = waste
    while cards:
        number = lowest_bit(cards)
        covered = setup.earlier[number] & waste & (lowest(cards) - 1)
        cost += _WASTE_BLOCKER * (covered & CLUBS << (number & 3) != 0)
        cost += _WASTE_PAIR * count_bits(covered)
        cards &= cards - 1
    return cost
