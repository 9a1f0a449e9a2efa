"""Proofs of the catalogue's deals, and a spare copy of each browser's settings."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("devices", sa.Column("settings", sa.Text))
    op.create_table(
        "proofs",
        sa.Column("rules", sa.Text, primary_key=True),
        sa.Column("number", sa.BigInteger, primary_key=True),
        sa.Column("plan", sa.Text, nullable=False),
    )
