import pytest

from tests.guards.scene import Scene
from tests.guards.visits import Visitor
from tests.puzzles.desk.stock import NOW


@pytest.fixture
def scene(db, settings, monkeypatch):
    monkeypatch.setattr("django.utils.timezone.now", lambda: NOW)
    settings.EMAIL_URL = "memorymail://"
    settings.PUSH_HOSTS = ["push.example"]
    return Scene()


@pytest.fixture
def visitor(scene):
    return Visitor(scene)
