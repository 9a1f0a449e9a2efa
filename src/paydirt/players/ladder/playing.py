"""Whole games: think, move, and turn the stock until it has nothing new to show."""

from numba import int64

from paydirt.compiled.bits import Words, scramble
from paydirt.compiled.card_sets import ALL_CARDS
from paydirt.compiled.decorators import inline, kernel, subroutine
from paydirt.players.ladder.board import (
    FLOOR,
    PLACES,
    STOCK,
    WASTE,
    Board,
    move_card,
    turn_stock,
)
from paydirt.players.ladder.thinking import (
    MAX_MOVES,
    PRESENT,
    Boards,
    Ideas,
    Player,
    roll,
    think,
)

# A move is `card * PLACES + place`, or one of these.
DRAW = -1
REDEAL = -2
NO_MARK = -1


@kernel
def play_games(
    start: Board, player: Player, games: int, boards: Boards, ideas: Ideas, moves: Words
) -> tuple[int, int]:
    """How many games were won, and how many of `moves` hold the last one."""
    seed = scramble(player.dice)
    wins = length = 0
    for game in range(games):
        player.dice = player.temper = scramble(seed + game)
        player.cards_moved = 0
        boards[PRESENT] = start
        length = _play_game(player, boards, ideas, moves)
        wins += boards[PRESENT].home == ALL_CARDS
    return wins, length


@subroutine
def _play_game(player: Player, boards: Boards, ideas: Ideas, moves: Words) -> int:
    board = boards[PRESENT]
    length: int = int64(0)
    # The top of the waste when there was last something to do, and the redeals since.
    mark, idle_redeals = board.top[WASTE], 0
    while board.home != ALL_CARDS and length < MAX_MOVES - player.depth:
        idea = think(player, boards, ideas)
        can_draw = board.top[STOCK] != FLOOR
        if idea != PRESENT:
            is_overlooked = can_draw and roll(player) % 100 < player.overlooks
            if not is_overlooked:
                length = _act(player, board, ideas, idea, moves, length)
                mark, idle_redeals = board.top[WASTE], 0
                continue
            mark, idle_redeals = NO_MARK, 0  # so that it comes round to the move again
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
def _act(player: Player, board: Board, ideas: Ideas, index: int, moves: Words, length: int) -> int:
    """Make an idea's moves, add them to the game's, and return the game's new length."""
    end: int = length + ideas[index].length
    while index != PRESENT:
        idea = ideas[index]
        moves[length + idea.length - 1] = idea.card * PLACES + idea.place
        player.keys[player.cards_moved + idea.length] = idea.key
        index = idea.parent
    player.cards_moved += end - length
    for step in range(length, end):
        move_card(board, moves[step] // PLACES, moves[step] % PLACES)
    return end
