"""What to play in place of a slip, and why."""

from collections.abc import Iterator
from functools import partial
from itertools import chain, islice

from paydirt import players
from paydirt.coach.plan import Line
from paydirt.coach.reviews.comparing import comes_up, compare
from paydirt.coach.reviews.findings import Explanation
from paydirt.coach.reviews.rating import Fall, is_costly
from paydirt.coach.reviews.sentences import explain
from paydirt.players import Effort
from paydirt.rules import DRAW, CardMove, Move, Position, Sight, play, play_all

# In card moves: how far two lines are compared, and how much of one is worth showing anyway.
_HORIZON = 12
_SHOWN = 3
_MOST_TRIED = 3


def experts_line(
    position: Position, move: Move, fall: Fall, win: Line | None
) -> tuple[Line, Explanation]:
    """Where a card is unseen. The expert plays on after both moves, and never peeks.

    If the slip lost the game, the solver's `win` may show a reason where the expert's lines do not.
    """
    played = _played_on(position, (move,))
    starts = islice(_good_starts(Sight.of(position), move), _MOST_TRIED)
    lines = []
    for line in chain(map(partial(_played_on, position), starts), [win] if win else []):
        lines.append(first_cards(line, _HORIZON))
        if difference := compare(position, played, lines[-1]):
            return difference.line or first_cards(line, _SHOWN), difference.why
    # The slip's line may get to play the same cards in the end, but the better one plays them now.
    if difference := compare(position, (move,), first_cards(lines[0], _SHOWN)):
        return difference.line or first_cards(lines[0], _SHOWN), difference.why
    best = first_cards(lines[0], _SHOWN)
    if isinstance(move, CardMove) and best[0] is DRAW and _can_wait(position, move):
        return best, explain("stock_unseen", card=move.card)
    chance, left = round(100 * fall.before), round(100 * fall.after)
    return best, explain("better_chance", chance=chance, left=left)


def solvers_line(position: Position, played: Line, win: Line) -> tuple[Line, Explanation]:
    """Where every card has been seen. Nothing wins after the slip, so the player's line will do."""
    if difference := compare(position, first_cards(played, _HORIZON), first_cards(win, _HORIZON)):
        return difference.line or first_cards(win, _SHOWN), difference.why
    return first_cards(win, _SHOWN), explain("only_loses")


def first_cards(line: Line, count: int) -> Line:
    """A line up to its card move of this number, or all of it."""
    ends = [made for made, move in enumerate(line, 1) if isinstance(move, CardMove)]
    return line[: ends[count - 1]] if len(ends) >= count else line


def _can_wait(position: Position, move: CardMove) -> bool:
    """Whether the stock is still unseen, and the move can be made after a free look through it."""
    if position.rules.passes is not None or position.pass_number > 1:
        return False
    return move.card not in position.waste or move.card in comes_up(play(position, DRAW))


def _good_starts(sight: Sight, slip: Move) -> Iterator[Line]:
    """The expert's choice, and then any other that is about as good."""
    choices = players.chances(sight).choices
    best = choices[0]
    for choice in choices:
        if choice.line[0] != slip and not is_costly(best.chance - choice.chance, best.chance):
            yield choice.line


def _played_on(position: Position, line: Line) -> Line:
    position = play_all(position, line)
    for _ in range(Sight.of(position).unseen):
        if sum(isinstance(move, CardMove) for move in line) >= _HORIZON:
            break
        sight = Sight.of(position)
        if not (sight.unseen and (choices := players.chances(sight, Effort.GLANCE).choices)):
            break
        line += choices[0].line
        position = play_all(position, choices[0].line)
    return line
