"""Each game's review, and the slips to practise."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def _game() -> sa.Column[int]:
    serial = sa.BigInteger().with_variant(sa.Integer, "sqlite")
    owner = sa.ForeignKey("games.serial", ondelete="CASCADE")
    return sa.Column("game_serial", serial, owner, primary_key=True)


def upgrade() -> None:
    op.create_table(
        "reviews",
        _game(),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("edition", sa.Integer, nullable=False),
        sa.Column("accuracy", sa.Integer),
        sa.Column("findings", sa.Text, nullable=False),
    )
    op.create_table(
        "slips",
        _game(),
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("moves", sa.Text, nullable=False),
        sa.Column("finding", sa.Text, nullable=False),
        sa.Column("cost", sa.Double, nullable=False),
        sa.Column("streak", sa.Integer, nullable=False),
        sa.Column("due_at", sa.Double, nullable=False),
    )
