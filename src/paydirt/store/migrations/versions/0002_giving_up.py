"""A game is lost by being given up, and its copies can be merged.

Columns are only added and renamed. Dropping one would make SQLite copy the table, and take every
log with it.
"""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.drop_index("games_by_currency", "games")
    op.execute("ALTER TABLE games RENAME COLUMN is_current TO given_up")
    for column in (
        sa.Column("origin", sa.Text, nullable=False, server_default=""),
        sa.Column("decided_at", sa.Double),
        sa.Column("solution_seen_at", sa.Double),
        sa.Column("repeats_win", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("edition", sa.Integer, nullable=False, server_default="0"),
        sa.Column("notes", sa.Text, nullable=False, server_default="{}"),
    ):
        op.add_column("games", column)
    # On the right, `given_up` still says whether the game was current. Results were in the order
    # of their last moves. A pasted game also counted as shown if it merely came with moves.
    was_lost = "NOT given_up AND ending IS NULL AND started_at IS NOT NULL"
    op.execute(
        f"""
        UPDATE games SET
            origin = id,
            given_up = ({was_lost}),
            decided_at = CASE WHEN ending IS NOT NULL OR ({was_lost}) THEN played_at END,
            solution_seen_at = CASE WHEN shown AND number IS NOT NULL THEN dealt_at END
        """
    )
    op.execute(
        "UPDATE players SET has_played = TRUE"
        " WHERE id IN (SELECT player_id FROM games WHERE solution_seen_at IS NOT NULL)"
    )
    op.create_index("games_by_origin", "games", ["player_id", "origin"])
    op.create_index("games_by_dealing", "games", ["player_id", "game", "dealt_at"])
    op.create_index("games_by_decision", "games", ["player_id", "decided_at", "started_at"])
    seen = sa.text("solution_seen_at IS NOT NULL")
    columns = ["player_id", "solution_seen_at"]
    op.create_index("games_by_solution", "games", columns, sqlite_where=seen, postgresql_where=seen)
