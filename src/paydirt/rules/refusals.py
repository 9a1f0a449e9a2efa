"""Why a move is refused, by code. The browser's `rules/play.js` says the same."""

from paydirt.rules.errors import IllegalMoveError
from paydirt.words import Message, Value, marked

_REFUSALS = {
    "no_stock": marked("This game has no stock."),
    "stock_empty": marked("The stock is empty."),
    "stock_not_empty": marked("Draw the rest of the stock before you turn the waste over."),
    "waste_empty": marked("There are no cards left to turn over."),
    "no_passes": marked("There are no passes left."),
    "out_of_reach": marked("Drawing does not reach the {card}."),
    "face_down": marked("The {card} is face down."),
    "under_waste": marked("Only the top card of the waste can be played."),
    "under_fan": marked("Only the end card of the fan can be played."),
    "under_foundation": marked("Only the top card of a foundation can come back."),
    "no_take_backs": marked("By these rules, a card on a foundation stays there."),
    "one_at_a_time": marked("Only one card moves at a time, the top one of its pile."),
    "not_a_run": marked("The cards on the {card} do not form a run."),
    "already_home": marked("The {card} is already on its foundation."),
    "already_there": marked("The {card} is already on that pile."),
    "covered": marked("Move the cards off the {card} first."),
    "needs_king": marked("Only a king can fill a space."),
    "on_ace": marked("Nothing goes on an ace."),
    "not_next": marked("That foundation needs the {card} next."),
    "no_such_pile": marked("There are only {piles} piles."),
    "needs_rank": marked("Only {rank:a} goes on the {card}."),
    "needs_black": marked("Only a black {rank} goes on the {card}."),
    "needs_red": marked("Only a red {rank} goes on the {card}."),
}


def refusal(code: str, **values: Value) -> IllegalMoveError:
    return IllegalMoveError(Message(code, _REFUSALS[code], **values))
