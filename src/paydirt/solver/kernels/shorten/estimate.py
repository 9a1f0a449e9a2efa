"""How many moves a board still needs, in sixteenths of a move."""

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

MOVE = 16


@inline
def estimate(game: Game, board: Words, w: Words) -> int:
    waste, stock = board[WASTE], board[STOCK]
    total = w[0] * count_bits(run_of(~board[HOME])) + w[1] * draws_for(game, count_bits(stock))
    total += w[2] * count_bits(waste) + w[3] * count_bits(stock) + w[4] * (2 - board[REDEALS])
    total += w[5] * (13 - (lowest_bit(~board[HOME]) >> 2))
    hidden = 0
    for number in range(game.piles):
        pile = board[number]
        row, run = row_of(pile), run_of(pile)
        buried = game.layout[row, BURIED]
        hidden |= buried
        depth = count_bits(buried)
        total += w[6] * (pile != 0) + w[7] * (row > 0) + w[8] * depth + w[9] * depth * depth // 4
        total += w[10] * game.layout[row, MISPLACED] + w[11] * count_bits(
            run & above_lowest(buried)
        )
        total += w[12] * (game.layout[row, BLOCKING] + (run & later_in_suit(buried) != 0))
    total += (
        w[13] * count_bits(later_in_suit(hidden)) // 4
        + w[14] * count_bits(later_in_suit(waste)) // 4
    )
    total += w[17] * count_bits(later_in_suit(hidden | waste | stock)) // 4
    cards = 0 if game.bouquet else waste
    while cards:
        card, number = lowest(cards), lowest_bit(cards)
        lower = game.earlier[number] & waste & (card - 1)
        total += w[15] * (lower & CLUBS << (number & 3) != 0) + w[16] * count_bits(lower) // 4
        cards &= cards - 1
    return total
