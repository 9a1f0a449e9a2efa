"""A winning line in a form that bends: which card goes onto which, without the turns of the stock.

A plan proves nothing by itself. Each use replays it through the rules, from the position at hand
to the win, so a stale plan can fail but cannot mislead.
"""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from itertools import takewhile
from typing import NamedTuple

from paydirt.game import Game
from paydirt.notation import parse_card
from paydirt.rules import (
    FOUNDATION,
    PACK,
    Card,
    CardMove,
    IllegalMoveError,
    Move,
    Position,
    StockMove,
    builds_on,
    play,
    turns_to,
)


class Place(StrEnum):
    HOME = "F"
    SPACE = "_"


class Step(NamedTuple):
    """One card move. It names no pile, so any space will do."""

    card: Card
    onto: Card | Place
    taken_back: bool = False  # from its foundation

    def __repr__(self) -> str:
        return f"{'^' if self.taken_back else ''}{self.card}>{self.onto}"


Plan = tuple[Step, ...]
Line = tuple[Move, ...]

# A plan's aim is so many cards home. Where the game is lost, reaching a lower aim is its "win".
ALL_HOME = len(PACK)
END_OF_PLAN = "|"  # in a text that goes on


def step_of(position: Position, move: CardMove) -> Step:
    if move.pile is FOUNDATION:
        return Step(move.card, Place.HOME)
    pile = position.piles[move.pile]
    return Step(move.card, pile[-1] if pile else Place.SPACE, is_home(position, move.card))


def plan_of(position: Position, line: Iterable[Move]) -> Plan:
    steps = []
    for move in line:
        if isinstance(move, CardMove):
            steps.append(step_of(position, move))
        position = play(position, move)
    return tuple(steps)


def leading_turns(line: Iterable[Move]) -> Line:
    """The draws and redeals before a line's first card move."""
    return tuple(takewhile(lambda move: isinstance(move, StockMove), line))


def format_plan(plan: Plan) -> str:
    return " ".join(map(str, plan))


def parse_plan(text: str) -> Plan:
    return tuple(map(_parse_step, text.partition(END_OF_PLAN)[0].split()))


def is_home(position: Position, card: Card) -> bool:
    return card.rank <= position.foundations[card.suit]


def plan_to_keep(game: Game, kept: Plan, ahead: Plan) -> Plan:
    """A new plan, led by the steps taken since the kept one began, so that it survives undo."""
    if not ahead or kept[-len(ahead) :] == ahead:
        return kept
    taken = plan_of(game.start, game.moves) if kept else ()
    return (taken[taken.index(kept[0]) :] if kept and kept[0] in taken else ()) + ahead


def winning_tail(position: Position, plan: Plan, aim: int = ALL_HOME) -> tuple[Plan, Line] | None:
    """The shortest tail of a plan that wins from this position, and its moves.

    Playing those can only shorten it, which is why hints never cycle.
    """
    homeward = set()
    for done in reversed(range(len(plan))):
        card, onto, _ = plan[done]
        if onto is Place.HOME and not is_home(position, card):
            homeward.add(card)
        enough_go_home = len(homeward) + position.cards_home >= aim
        if enough_go_home and (line := winning_line(position, plan[done:], aim)):
            return plan[done:], line
    return None


def winning_line(position: Position, plan: Plan, aim: int = ALL_HOME) -> Line | None:
    """The moves that carry out a whole plan, if they are legal and win."""
    line = []
    try:
        for step in plan:
            for move, after in _carry_out(position, step):
                line.append(move)
                position = after
    except IllegalMoveError:
        return None
    return tuple(line) if position.cards_home >= aim else None


def _carry_out(position: Position, step: Step) -> Iterator[tuple[Move, Position]]:
    card, onto, taken_back = step
    parent_is_home = isinstance(onto, Card) and is_home(position, onto)
    if is_home(position, card) and (parent_is_home or not taken_back):
        return  # it went home early, as automatic play does
    for turn, turned in turns_to(position, card):
        position = turned
        yield turn, position
    # What was to lie on a card that went home early can follow it there.
    moves = _run_home(position, card) if parent_is_home else [_move_onto(position, card, onto)]
    for move in moves:
        position = play(position, move)
        yield move, position


def _run_home(position: Position, card: Card) -> list[CardMove]:
    run = next((pile[pile.index(card) :] for pile in position.piles if card in pile), (card,))
    return [CardMove(each, FOUNDATION) for each in reversed(run)]


def _move_onto(position: Position, card: Card, onto: Card | Place) -> CardMove:
    if onto is Place.HOME:
        return CardMove(card, FOUNDATION)
    tops = [pile[-1] if pile else Place.SPACE for pile in position.piles]
    if onto in tops:
        return CardMove(card, tops.index(onto))
    # Where two cards had a choice of two parents, they may have chosen the other way round.
    for number, top in enumerate(tops):
        if isinstance(top, Card) and onto != Place.SPACE and builds_on(position.rules, card, top):
            return CardMove(card, number)
    raise IllegalMoveError(f"The {card.name} has lost its place.")


def _parse_step(text: str) -> Step:
    card, onto = text.removeprefix("^").split(">")
    place = Place(onto) if len(onto) == 1 else parse_card(onto)
    return Step(parse_card(card), place, text.startswith("^"))
