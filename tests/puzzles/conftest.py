import pytest

from accounts.models import User


@pytest.fixture
def player(db):
    return User.objects.create_user("ada")


@pytest.fixture
def set_clock(monkeypatch):
    return lambda now: monkeypatch.setattr("django.utils.timezone.now", lambda: now)
