import pytest

from tests.support.matches import account, client_of


@pytest.fixture
def maker(db):
    return client_of(account("Inge"))


@pytest.fixture
def ben(db):
    return client_of(account("Ben"))


@pytest.fixture(autouse=True)
def _no_hurry(monkeypatch):
    monkeypatch.setattr("games.rules.code_stack.guesses.MAX_PER_SECOND", 1000)
