"""Looking ahead: a small best-first search over the cards in sight, through a noisy eye."""

from typing import Any

import numpy as np
from numba import int64

from paydirt.compiled.bits import lowest_bit, scramble
from paydirt.compiled.card_sets import foundation_tops, next_home
from paydirt.compiled.decorators import inline, subroutine
from paydirt.players.ladder.board import (
    BOARD,
    CARDS,
    FLOOR,
    HOME,
    PLACES,
    WASTE,
    Board,
    exposed_cards,
    holds,
    move_card,
    run_cards,
    takers,
)
from paydirt.players.ladder.worth import worth_at, worth_now

MAX_MOVES = 1000  # several times the longest game
MAX_BREADTH = 64
MAX_MOVES_IN_POSITION = 96
PRESENT = 0  # the idea of making no move, and the board of the real game

# Appeal is worth times liking, and a card is liked this much before noise.
PLAIN_LIKING = 100
EFFORT = 60  # what each move takes off, so that no line has an idle move
TIE_BREAK = 15

# A position's key is made from each card's seat: what it lies on, or one of these.
AT_HOME = FLOOR + 1
IN_BOUQUET = FLOOR + 2

Player = Any  # one record of PLAYER
PLAYER = np.dtype(
    [
        # Its style.
        ("depth", np.int64),
        ("breadth", np.int64),
        ("noise", np.int64),
        ("habits", np.int64),
        ("overlooks", np.int64),
        # Its state.
        ("dice", np.int64),  # rolled every turn
        ("temper", np.int64),  # rolled once a game
        ("ideas", np.int64),  # how many it has had this turn
        ("cards_moved", np.int64),
        # Of the game's positions so far, then of those pictured this turn: none is tried twice.
        ("keys", np.int64, MAX_MOVES + MAX_BREADTH),
    ]
)

Ideas = Any  # an array of IDEA
IDEA = np.dtype(
    [
        ("parent", np.int64),  # the idea that this one adds a move to
        ("board", np.int64),  # the position before that move
        ("card", np.int64),
        ("place", np.int64),
        ("length", np.int64),
        ("gain", np.int64),
        ("appeal", np.int64),
        ("key", np.int64),
        ("is_open", np.bool_),  # whether it may still be thought further
    ],
    align=True,
)

Boards = Any  # an array of BOARD


def new_workspace() -> tuple[Boards, Ideas]:
    """The room that `think` needs."""
    return np.empty(MAX_BREADTH, BOARD), np.empty(MAX_BREADTH * MAX_MOVES_IN_POSITION, IDEA)


@inline
def roll(player: Player) -> int:
    player.dice = scramble(player.dice + 1)
    dice: int = player.dice
    return dice


@subroutine
def think(player: Player, boards: Boards, ideas: Ideas) -> int:
    """The idea to act on in `boards[PRESENT]`, which is `PRESENT` if none gains anything."""
    roll(player)
    root = ideas[PRESENT]
    root.length = root.gain = root.appeal = 0
    root.key = player.keys[player.cards_moved]
    player.ideas = 1
    index = pictured = int64(PRESENT)  # a bare constant would compile each callee twice
    while True:
        player.keys[player.cards_moved + pictured] = ideas[index].key
        _add_ideas(player, boards[pictured], pictured, ideas, index)
        pictured += 1
        index = _next_to_picture(player, ideas, pictured) if pictured < player.breadth else PRESENT
        if index == PRESENT:
            return _first_gain(ideas, _most_appealing(player, ideas))
        idea = ideas[index]
        boards[pictured] = boards[idea.board]
        move_card(boards[pictured], idea.card, idea.place)


@subroutine
def _add_ideas(player: Player, board: Board, pictured: int, ideas: Ideas, parent: int) -> None:
    """One idea for each move on this board. Only the first space is tried."""
    exposed = exposed_cards(board)
    movable = exposed | run_cards(board) | foundation_tops(board.home)
    has_tried_space = False
    for pile in range(board.piles + 1):
        if pile == board.piles:
            place, cards = HOME, exposed & next_home(board.home)
        else:
            is_space = board.top[pile] == FLOOR
            if is_space and has_tried_space:
                continue
            has_tried_space |= is_space
            place, cards = pile, movable & takers(board, board.top[pile])
        while cards:
            idea = ideas[player.ideas]
            player.ideas += 1
            idea.parent, idea.board = parent, pictured
            idea.card, idea.place = lowest_bit(cards), place
            _weigh(player, board, ideas[parent], idea)
            cards &= cards - 1


@inline
def _weigh(player: Player, board: Board, parent: Any, idea: Any) -> None:
    """Judge an idea, given its move and the board before it."""
    card, place = idea.card, idea.place
    gain = worth_at(board, card, place) - worth_now(board, card)
    liking = PLAIN_LIKING + scramble(player.dice + card) % player.noise
    whim = scramble(player.dice - card * PLACES - place) & TIE_BREAK
    idea.length = parent.length + 1
    idea.gain = parent.gain + gain
    idea.appeal = parent.appeal + gain * liking + whim - EFFORT
    if player.habits and idea.length == 1 and gain > 0:
        kind = HOME if place == HOME else WASTE if card == board.top[WASTE] else 0
        idea.appeal += scramble(player.temper + kind) % (player.habits * PLAIN_LIKING)

    old_seat, new_seat = board.under[card], AT_HOME if place == HOME else board.top[place]
    if holds(board.home | board.bouquet, card):
        old_seat = AT_HOME if holds(board.home, card) else IN_BOUQUET
    idea.key = parent.key ^ scramble(old_seat * CARDS + card) ^ scramble(new_seat * CARDS + card)
    # Nobody can think past a card that has yet to turn up.
    idea.is_open = idea.length < player.depth and not holds(board.face_down, old_seat)


@subroutine
def _next_to_picture(player: Player, ideas: Ideas, pictured: int) -> int:
    """The most appealing open idea that leads somewhere new, or `PRESENT`."""
    while True:
        best = PRESENT
        for index in range(1, player.ideas):
            idea = ideas[index]
            if idea.is_open and (best == PRESENT or idea.appeal > ideas[best].appeal):
                best = index
        ideas[best].is_open = False
        is_new = True
        for earlier in range(player.cards_moved + pictured):
            is_new &= player.keys[earlier] != ideas[best].key
        if is_new or best == PRESENT:
            return best


@inline
def _most_appealing(player: Player, ideas: Ideas) -> int:
    best = PRESENT
    for index in range(1, player.ideas):
        idea = ideas[index]
        if idea.gain > 0 and (best == PRESENT or idea.appeal > ideas[best].appeal):
            best = index
    return best


@inline
def _first_gain(ideas: Ideas, index: int) -> int:
    """The shortest start of a line that gains anything; the rest is thought over again."""
    first = index
    while index != PRESENT:
        if ideas[index].gain > 0:
            first = index
        index = ideas[index].parent
    return first
