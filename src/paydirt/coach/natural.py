"""The moves that a person looks for first, and how a plan is bent to begin with one."""

from paydirt.coach.plan import Line, Plan, leading_turns, step_of, winning_line
from paydirt.rules import (
    FOUNDATION,
    Card,
    CardMove,
    Position,
    Suit,
    foundation_moves,
    goes_home,
    play,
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


def natural_way(position: Position, plan: Plan, line: Line, aim: int) -> tuple[Plan, Line]:
    """As `begin_naturally`, and the line also takes a low card that its first draws bring up.

    The hint after those draws would take it, so a count of draws that passed it would be wrong.
    The plan needs no change, since it allows for a card that goes home early.
    """
    plan, line = begin_naturally(position, plan, line, aim)
    for made, turn in enumerate(leading_turns(line), 1):
        position = play(position, turn)
        if any(goes_home(position, card) for card in position.waste[-1:]):
            _, rest = begin_naturally(position, plan, line[made:], aim)
            if isinstance(rest[0], CardMove):
                return plan, line[:made] + rest
    return plan, line


def begin_naturally(position: Position, plan: Plan, line: Line, aim: int) -> tuple[Plan, Line]:
    """A winning plan and its line, led by the most obvious move that lets the rest still win.

    Such a move cannot be made twice without a step of the plan between, so it adds no cycle.
    """
    steps = [step_of(position, move) for move in obvious_moves(position)]
    for step in steps:
        index = next((at for at, own in enumerate(plan) if own.card == step.card), len(plan))
        if any(own != step and own in steps for own in plan[index : index + 1]):
            continue  # the plan's own move for this card is just as obvious
        if step == plan[0]:
            break
        for bent in ((step, *plan[:index], *plan[index + 1 :]), (step, *plan)):
            if moves := winning_line(position, bent, aim):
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
