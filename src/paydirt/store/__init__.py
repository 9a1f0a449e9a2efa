"""The database: players, their games and their record, on SQLite or PostgreSQL."""

from paydirt.store.attempts import MAX_ACTIONS, Attempt, Deal, Reading, Result
from paydirt.store.coaching import (
    ComputerGame,
    count_hint,
    keep_computer_game,
    keep_winning_line,
    load_computer_game,
    mark_as_shown,
)
from paydirt.store.database import Database
from paydirt.store.deals import daily_deal, numbered_deal
from paydirt.store.errors import (
    NotFoundError,
    StaleRevisionError,
    UnavailableError,
    UnusableDatabaseError,
)
from paydirt.store.games import (
    append_actions,
    deal_game,
    deal_proven_game,
    game_in_progress,
    load_game,
)
from paydirt.store.players import Player, delete_player, digest, new_secret

__all__ = [
    "MAX_ACTIONS",
    "Attempt",
    "ComputerGame",
    "Database",
    "Deal",
    "NotFoundError",
    "Player",
    "Reading",
    "Result",
    "StaleRevisionError",
    "UnavailableError",
    "UnusableDatabaseError",
    "append_actions",
    "count_hint",
    "daily_deal",
    "deal_game",
    "deal_proven_game",
    "delete_player",
    "digest",
    "game_in_progress",
    "keep_computer_game",
    "keep_winning_line",
    "load_computer_game",
    "load_game",
    "mark_as_shown",
    "new_secret",
    "numbered_deal",
]
