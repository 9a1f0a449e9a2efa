"""How far a board looks from a win. This only orders the search: it cannot change a verdict."""

from paydirt.solver.kernels.bits import Words, count_bits, lowest_bit
from paydirt.solver.kernels.compiler import inline
from paydirt.solver.kernels.garden.board import BOUQUET, HOME, PILES
from paydirt.solver.kernels.runs import (
    ALL_CARDS,
    BLOCKING,
    BURIED,
    MISPLACED,
    above_lowest,
    cards_above,
    later_in_suit,
    lowest,
    row_of,
    run_of,
    whole_ranks,
)


@inline
def estimate(board: Words, layout: Words, w: Words) -> int:
    tableau = ALL_CARDS & ~board[HOME] & ~board[BOUQUET]
    wanted = tableau & ~later_in_suit(tableau)
    waiting = later_in_suit(tableau) | tableau
    low = ~above_lowest(tableau)
    total = (
        w[0] * count_bits(tableau)
        + w[1] * count_bits(waiting)
        + w[2] * (16 - count_bits(board[BOUQUET]))
    )
    total += (
        w[13] * (13 - (lowest_bit(tableau) >> 2))
        + w[14] * (52 - count_bits(whole_ranks(board[BOUQUET]) | ~waiting & ALL_CARDS)) // 4
    )
    spaces = 0
    for number in range(PILES):
        pile = board[number]
        if not pile:
            spaces += 1
            continue
        row, run = row_of(pile), run_of(pile)
        buried = layout[row, BURIED]
        total += w[3] + w[4] * (row > 0) + w[5] * count_bits(buried)
        total += w[6] * layout[row, MISPLACED] + w[7] * count_bits(run & above_lowest(buried))
        total += w[8] * layout[row, BLOCKING] + w[9] * count_bits(run & later_in_suit(buried))
        total += w[15] * (13 - (lowest_bit(run) >> 2)) // 4
        total += w[17] * (lowest_bit(run) >> 2) * (row > 0) // 4
        cards = wanted & (run | buried)
        while cards:
            card = lowest(cards)
            total += cards_above(pile, card, layout) * (w[11] if card & low else w[10])
            cards &= cards - 1
    return total + w[12] * (spaces == 0) + w[16] * (spaces < 2)
