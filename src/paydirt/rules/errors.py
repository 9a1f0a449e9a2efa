"""The errors that bad input raises. Each message is written for the person who caused it."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import Self, TypeVar

from paydirt.words import Message, Value, term

Choice = TypeVar("Choice", bound=StrEnum)


class PaydirtError(ValueError):
    """Input that Paydirt refuses."""

    def __init__(self, *args: object) -> None:
        super().__init__(*(str(each) if isinstance(each, Message) else each for each in args))
        self.message = next((each for each in args if isinstance(each, Message)), str(self))
        """A `Message`, with a code and values, for whatever the site can refuse."""

    @classmethod
    def because(cls, code: str, text: str, plural: str | None = None, /, **values: Value) -> Self:
        """The error with this `Message`."""
        return cls(Message(code, text, plural, **values))


class IllegalMoveError(PaydirtError):
    """A readable move or action that the rules do not allow now."""


class BadDealError(PaydirtError):
    """Cards, a position or a deal number that do not make a game."""


class UnknownRulesError(PaydirtError):
    """A game, draw, pass limit or other rule that Paydirt does not play."""


def either(choices: Sequence[str]) -> str:
    """Such as `a, b or c`."""
    *others, last = choices
    return term("{others} or {last}", others=others, last=last) if others else last


def one_of(choices: Iterable[Choice], text: object, what: str) -> Choice:
    """The choice that a text names."""
    for choice in choices:
        if choice == text:
            return choice
    raise PaydirtError(f"There is no {what} {text!r}. Choose {', '.join(choices)}.")
