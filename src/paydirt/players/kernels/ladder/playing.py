"""Whole games: think, move, and turn the stock until it has nothing new to show."""

from paydirt.players.kernels.ladder.board import (
    ALL_CARDS,
    FLOOR,
    PLACES,
    STOCK,
    WASTE,
    Board,
    move_card,
    turn_stock,
)
from paydirt.players.kernels.ladder.thinking import PRESENT, Boards, Ideas, Player, roll, think
from paydirt.solver.kernels.bits import Words, scramble
from paydirt.solver.kernels.compiler import inline, kernel, subroutine

# A move is `card * PLACES + place`, or one of these.
DRAW = -1
REDEAL = -2
MAX_MOVES = 2000  # several times the longest game
MAX_DEPTH = 32


@kernel
def play_games(
    start: Board, player: Player, games: int, boards: Boards, ideas: Ideas, moves: Words
) -> tuple[int, int]:
    """How many games were won, and how many of `moves` hold the last one."""
    seed = scramble(player.dice)
    wins = length = 0
    for game in range(games):
        player.dice = seed + game
        boards[PRESENT] = start
        length = _play_game(player, boards, ideas, moves)
        wins += boards[PRESENT].home == ALL_CARDS
    return wins, length


@subroutine
def _play_game(player: Player, boards: Boards, ideas: Ideas, moves: Words) -> int:
    board = boards[PRESENT]
    length = 0
    # The top of the waste when there was last something to do, and the redeals since.
    mark, idle_redeals = board.top[WASTE], 0
    while board.home != ALL_CARDS and length < MAX_MOVES - MAX_DEPTH:
        idea = think(player, boards, ideas)
        can_draw = board.top[STOCK] != FLOOR
        if idea != PRESENT:
            is_overlooked = can_draw and roll(player) % 100 < player.overlooks
            if not is_overlooked:
                length = _act(board, ideas, idea, moves, length)
                mark, idle_redeals = board.top[WASTE], 0
                continue
            mark, idle_redeals = STOCK + FLOOR, 0  # no card, so it comes round again
        if not can_draw:
            if board.redeals == 0 or mark == FLOOR or idle_redeals > 0:
                break
            idle_redeals += 1
        elif idle_redeals > 0 and board.top[WASTE] == mark:
            break
        moves[length] = DRAW if can_draw else REDEAL
        length += 1
        turn_stock(board)
    return length


@inline
def _act(board: Board, ideas: Ideas, index: int, moves: Words, length: int) -> int:
    """Make an idea's moves, add them to the game's, and return the game's new length."""
    end: int = length + ideas[index].length
    while index != PRESENT:
        idea = ideas[index]
        moves[length + idea.length - 1] = idea.card * PLACES + idea.place
        index = idea.parent
    for step in range(length, end):
        move_card(board, moves[step] // PLACES, moves[step] % PLACES)
    return end
