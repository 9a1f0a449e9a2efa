"""Whether any useful move is left."""

from collections import deque
from typing import NamedTuple

from paydirt.rules import (
    Card,
    Move,
    Position,
    fits,
    foundation_moves,
    goes_home,
    play,
    playable_spares,
    stock_turns,
    tableau_moves,
)

# Past this many arrangements of the tableau the game simply goes on.
POSITION_BUDGET = 150


class Headway(NamedTuple):
    """A position, with how far the line of play that led to it has ever come."""

    position: Position
    most_home: int
    never_uncovered: frozenset[Card]

    @classmethod
    def at_start(cls, position: Position) -> "Headway":
        covered = frozenset(card for pile in position.piles for card in pile[:-1])
        return cls(position, position.cards_home, covered)

    def after(self, move: Move) -> "Headway":
        position = play(self.position, move)
        covered = self.never_uncovered
        if uncovered := covered.intersection(pile[-1] for pile in position.piles if pile):
            covered -= uncovered
        return Headway(position, max(self.most_home, position.cards_home), covered)


def is_stuck(headway: Headway) -> bool:
    """True only when no sequence of moves takes the game further than it has been."""
    start = headway.position
    if start.is_won or (start.stock and start.pass_number == 1):
        return False
    # Until a spare card is played, which is useful, the stock and the tableau are independent.
    spares = {card for _, turned in stock_turns(start) for card in playable_spares(turned)}
    seen = {_arrangement(start)}
    queue = deque([headway])
    while queue:
        here = queue.popleft()
        if any(_has_a_place(here.position, card) for card in spares):
            return False
        for move in (*foundation_moves(here.position), *tableau_moves(here.position)):
            there = here.after(move)
            if (
                there.most_home > headway.most_home
                or there.never_uncovered != headway.never_uncovered
            ):
                return False
            if (arrangement := _arrangement(there.position)) not in seen:
                seen.add(arrangement)
                queue.append(there)
        if len(seen) > POSITION_BUDGET:
            return False
    return True


def _has_a_place(position: Position, card: Card) -> bool:
    return goes_home(position, card) or any(
        fits(position.rules, card, pile) for pile in position.piles
    )


def _arrangement(position: Position) -> frozenset[tuple[Card, ...]]:
    return frozenset(position.piles)
