"""Alembic's scripts. `paydirt.store.migrate` runs them; there is no alembic.ini."""
