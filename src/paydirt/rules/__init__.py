"""The authority on the games: pure functions over immutable positions. Standard library only."""

from paydirt.rules.cards import ACE, KING, PACK, RANK_LETTERS, SUIT_LETTERS, Card, Suit
from paydirt.rules.checking import checked_position, under_the_run
from paydirt.rules.engine import (
    builds_on,
    fits,
    foundation_moves,
    goes_home,
    legal_moves,
    movable_run,
    play,
    play_all,
    playable_spares,
    stock_move,
    stock_turns,
    tableau_moves,
    turns_to,
)
from paydirt.rules.errors import BadDealError, IllegalMoveError, PaydirtError, UnknownRulesError
from paydirt.rules.moves import DRAW, FOUNDATION, REDEAL, CardMove, Move, StockMove
from paydirt.rules.position import Cards, Position, check_pack, lay_out
from paydirt.rules.rule_sets import (
    EITHER,
    GAMES,
    RULE_SETS,
    TABLE_RULE_SETS,
    RuleSet,
    Spare,
    rule_set,
)
from paydirt.rules.scoring import Scoring, score
from paydirt.rules.shuffle import MAX_DEAL_NUMBER, random_deal_number, shuffle
from paydirt.rules.sight import Sight, disorder

__all__ = [
    "ACE",
    "DRAW",
    "EITHER",
    "FOUNDATION",
    "GAMES",
    "KING",
    "MAX_DEAL_NUMBER",
    "PACK",
    "RANK_LETTERS",
    "REDEAL",
    "RULE_SETS",
    "SUIT_LETTERS",
    "TABLE_RULE_SETS",
    "BadDealError",
    "Card",
    "CardMove",
    "Cards",
    "IllegalMoveError",
    "Move",
    "PaydirtError",
    "Position",
    "RuleSet",
    "Scoring",
    "Sight",
    "Spare",
    "StockMove",
    "Suit",
    "UnknownRulesError",
    "builds_on",
    "check_pack",
    "checked_position",
    "disorder",
    "fits",
    "foundation_moves",
    "goes_home",
    "lay_out",
    "legal_moves",
    "movable_run",
    "play",
    "play_all",
    "playable_spares",
    "random_deal_number",
    "rule_set",
    "score",
    "shuffle",
    "stock_move",
    "stock_turns",
    "tableau_moves",
    "turns_to",
    "under_the_run",
]
