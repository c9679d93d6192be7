import pytest

from tests.support.matches import account


@pytest.fixture
def ada(db):
    return account("Ada")


@pytest.fixture
def ben(db):
    return account("Ben")


@pytest.fixture
def cem(db):
    return account("Cem")
