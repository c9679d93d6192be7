import pytest

from tests.puzzles.classes.school import School
from tests.support.matches import account, client_of


@pytest.fixture
def school(db, monkeypatch):
    monkeypatch.setattr("games.rules.code_stack.guesses.MAX_PER_SECOND", 1000)
    return School(account("Inge"))


@pytest.fixture
def teacher(school):
    return client_of(school.teacher)
