"""Players, their games, and what is kept with a game."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

_Serial = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def _belongs_to(name: str, parent: str, **options: Any) -> sa.Column[int]:
    reference = sa.ForeignKey(parent, ondelete="CASCADE")
    return sa.Column(name, _Serial, reference, nullable=False, **options)


def _required(**types: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name, kind in types.items()]


def _optional(**types: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind) for name, kind in types.items()]


def upgrade() -> None:
    _create_players()
    _create_games()
    _create_game_details()


def _create_players() -> None:
    op.create_table(
        "players",
        sa.Column("id", _Serial, primary_key=True),
        *_required(has_played=sa.Boolean),
        sa.Index("players_by_play", "has_played", "id"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "devices",
        sa.Column("digest", sa.Text, primary_key=True),
        _belongs_to("player_id", "players.id", index=True),
    )
    op.create_table(
        "transfer_links",
        sa.Column("digest", sa.Text, primary_key=True),
        _belongs_to("player_id", "players.id", index=True),
        *_required(expires_at=sa.Double),
    )
    op.create_table(
        "met_deals",
        _belongs_to("player_id", "players.id"),
        *_required(rules=sa.Text, number=sa.BigInteger),
        sa.PrimaryKeyConstraint("player_id", "rules", "number"),
    )


def _create_games() -> None:
    op.create_table(
        "games",
        sa.Column("serial", _Serial, primary_key=True),
        _belongs_to("player_id", "players.id"),
        *_required(id=sa.Text, game=sa.Text, rules=sa.Text, scoring=sa.Text),
        *_optional(number=sa.BigInteger, grade=sa.Text, daily=sa.Date),
        *_required(imported=sa.Boolean, is_current=sa.Boolean, dealt_at=sa.Double),
        *_optional(started_at=sa.Double),
        *_required(played_at=sa.Double, revision=sa.Integer, elapsed=sa.Double),
        *_required(hints=sa.Integer, shown=sa.Boolean),
        *_optional(ending=sa.Text),
        *_required(unaided=sa.Boolean, moves=sa.Integer, seconds=sa.Double),
        *_optional(score=sa.Integer),
        *_required(cards=sa.Text),
        *_optional(winning_line=sa.Text),
        *_required(snapshot=sa.Text),
        sa.Index("games_by_id", "player_id", "id", unique=True),
        sa.Index("games_by_currency", "player_id", "is_current"),
        sa.Index("games_by_start", "player_id", "started_at"),
        sa.Index("games_by_number", "player_id", "number"),
        sa.Index("games_by_day", "daily", "rules"),
        sqlite_autoincrement=True,
    )


def _create_game_details() -> None:
    op.create_table(
        "log",
        _belongs_to("game_serial", "games.serial"),
        *_required(revision=sa.Integer, actions=sa.Text, clock=sa.Text),
        sa.PrimaryKeyConstraint("game_serial", "revision"),
    )
    op.create_table(
        "computer_games",
        _belongs_to("game_serial", "games.serial"),
        *_required(strength=sa.Text, won=sa.Boolean, moves=sa.Text),
        sa.PrimaryKeyConstraint("game_serial", "strength"),
    )
