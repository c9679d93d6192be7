import pytest

from tests.puzzles.desk.stock import NOW, new_editor


@pytest.fixture
def desk(db, client, monkeypatch):
    """An editor's browser, on the day before MONDAY."""
    monkeypatch.setattr("django.utils.timezone.now", lambda: NOW)
    client.force_login(new_editor())
    return client
