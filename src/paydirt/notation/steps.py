"""A line of play as numbered steps that can be followed with real cards."""

from collections.abc import Iterable, Iterator, Set
from itertools import groupby

from paydirt.rules import DRAW, FOUNDATION, Card, CardMove, Move, Position, play, play_all


def write_steps(position: Position, moves: Iterable[Move], unknown: Set[Card] = frozenset()) -> str:
    """A line for each move, with its number, its text and what to do. Draws in a row share one."""
    lines = []
    number = 1
    for step in _steps(moves):
        after = play_all(position, step)
        numbers = f"{number}-{number + len(step) - 1}" if step[1:] else str(number)
        lines.append(f"{numbers:>7}. {step[0]!s:6}  {_describe(position, step, after, unknown)}")
        position, number = after, number + len(step)
    return "\n".join(lines)


def _steps(moves: Iterable[Move]) -> Iterator[list[Move]]:
    for is_draw, group in groupby(moves, lambda move: move is DRAW):
        alike = list(group)
        yield from [alike] if is_draw else ([move] for move in alike)


def _describe(before: Position, step: list[Move], after: Position, unknown: Set[Card]) -> str:
    move = step[0]
    if isinstance(move, CardMove):
        return _describe_card_move(before, move, unknown)
    if move is not DRAW:
        return "Turn the waste over."
    times = {1: "", 2: " twice"}.get(len(step), f" {len(step)} times")
    top = after.waste[-1]
    return f"Draw{times}." if top in unknown else f"Draw{times}: the {top.name} shows."


def _describe_card_move(before: Position, move: CardMove, unknown: Set[Card]) -> str:
    card, target = move
    if target is FOUNDATION:
        goal = "to its foundation"
    else:
        goal = f"to {'' if before.piles[target] else 'empty '}pile {target + 1}"
    source = next((index for index, pile in enumerate(before.piles) if card in pile), None)
    if source is None:
        return f"Move the {card.name} from {_place(before, card)} {goal}."
    run = "" if before.piles[source][-1] == card else " and its run"
    sentence = f"Move the {card.name}{run} from pile {source + 1} {goal}."
    after = play(before, move)
    if after.face_down != before.face_down:
        top = after.piles[source][-1]
        return f"{sentence} Turn up the {'next card' if top in unknown else top.name}."
    return sentence


def _place(position: Position, card: Card) -> str:
    if card in position.waste:
        return "the waste"
    return f"the {position.rules.spare}" if card in position.reserve else "its foundation"
