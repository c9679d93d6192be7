import pytest

from games.bots.stack_spell import lookahead


@pytest.fixture
def hasty_master(monkeypatch):
    """For tests that make many moves and do not judge their strength."""
    monkeypatch.setattr(lookahead, "NODES", 5000)
