"""The errors that bad input raises. Each message is written for the person who caused it."""


class PaydirtError(ValueError):
    """Input that Paydirt refuses."""


class IllegalMoveError(PaydirtError):
    """A readable move or action that the rules do not allow now."""


class BadDealError(PaydirtError):
    """Cards, a position or a deal number that do not make a game."""


class UnknownRulesError(PaydirtError):
    """A game, draw, pass limit or other rule that Paydirt does not play."""
