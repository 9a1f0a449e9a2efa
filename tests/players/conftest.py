import pytest

from paydirt.players.expert import driver as expert


@pytest.fixture
def small_budget(monkeypatch):
    """A tenth of the playouts: for tests of how the player behaves, not of how well it plays."""
    monkeypatch.setattr(expert, "PLAYOUT_NODES", expert.PLAYOUT_NODES // 10)
    monkeypatch.setattr(expert, "SOLVER_NODES", 20_000)
