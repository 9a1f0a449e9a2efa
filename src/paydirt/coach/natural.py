"""The moves that a person looks for first, and how a plan is bent to begin with one."""

from paydirt.coach.plan import Line, Plan, step_of, winning_line
from paydirt.rules import (
    FOUNDATION,
    Card,
    CardMove,
    Position,
    Suit,
    foundation_moves,
    tableau_moves,
)


def obvious_moves(position: Position) -> list[CardMove]:
    """Low cards for the foundations, then the moves that turn up a card."""
    low = sorted(move for move in foundation_moves(position) if _is_low(position, move.card))
    return low + [move for move in turning_moves(position) if (move.card, FOUNDATION) not in low]


def turning_moves(position: Position) -> list[CardMove]:
    """The moves that turn up a card, the pile that hides most first."""
    piles = zip(position.piles, position.face_down, strict=True)
    hiding = {pile[hidden]: hidden for pile, hidden in piles if hidden}
    moves = (*tableau_moves(position), *foundation_moves(position)) if hiding else ()
    return sorted((move for move in moves if move.card in hiding), key=lambda m: -hiding[m.card])


def begin_naturally(position: Position, plan: Plan, line: Line) -> tuple[Plan, Line]:
    """A winning plan and its line, led by the most obvious move that lets the rest still win.

    Such a move cannot be made twice without a step of the plan between, so it adds no cycle.
    """
    steps = [step_of(position, move) for move in obvious_moves(position)]
    for step in steps:
        index = next(index for index, own in enumerate(plan) if own.card == step.card)
        if plan[index] != step and plan[index] in steps:
            continue  # the plan's own move for this card is just as obvious
        if step == plan[0]:
            break
        for bent in ((step, *plan[:index], *plan[index + 1 :]), (step, *plan)):
            if moves := winning_line(position, bent):
                return bent, moves
    return plan, line


def _is_low(position: Position, card: Card) -> bool:
    """Whether the cards that build on this one are home, or next to go."""
    builders = (
        suit
        for suit in Suit
        if not position.rules.alternate_colours or Card(card.rank, suit).is_red != card.is_red
    )
    return all(position.foundations[suit] >= card.rank - 2 for suit in builders)
