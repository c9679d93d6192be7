from datetime import UTC, datetime, time

import pytest

from accounts.models import User
from tests.puzzles.samples import MONDAY, stored, towers_of, tray_of


@pytest.fixture(autouse=True)
def _monday_morning(db, monkeypatch):
    """Too early for Tuesday to have begun anywhere."""
    monkeypatch.setattr("django.utils.timezone.now", lambda: datetime.combine(MONDAY, time(9), UTC))


@pytest.fixture
def towers():
    return stored(towers_of())


@pytest.fixture
def tray():
    return stored(tray_of())


@pytest.fixture
def ada(client):
    """Logged in."""
    user = User.objects.create_user("ada")
    client.force_login(user)
    return user
