"""Solitaire with an exact solver. The names exported here are the whole public Python API."""

from paydirt.api import advise, deal
from paydirt.game import Game, Status
from paydirt.notation import UnreadableError
from paydirt.players import Advice
from paydirt.rules import (
    BadDealError,
    Card,
    IllegalMoveError,
    Move,
    PaydirtError,
    Position,
    RuleSet,
    UnknownRulesError,
    rule_set,
)
from paydirt.solver import Goal, Solution, Verdict, solve

__all__ = [
    "Advice",
    "BadDealError",
    "Card",
    "Game",
    "Goal",
    "IllegalMoveError",
    "Move",
    "PaydirtError",
    "Position",
    "RuleSet",
    "Solution",
    "Status",
    "UnknownRulesError",
    "UnreadableError",
    "Verdict",
    "advise",
    "deal",
    "rule_set",
    "solve",
]
