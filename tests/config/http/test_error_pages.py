import pytest
from django.test import Client

from games.matches import sights
from tests.accounts.pages import text

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("url", ["/nowhere/", "/rules/chess/", "/matches/%00/"])
def test_an_unknown_address_gets_the_sites_own_page(client, url):
    page = client.get(url)
    assert page.status_code == 404
    assert "Nothing here" in text(page)


def test_a_form_without_its_token_says_that_nothing_was_changed():
    page = Client(enforce_csrf_checks=True).post("/matches/new/")
    assert page.status_code == 403
    assert "Nothing was changed" in text(page)


def test_a_form_that_is_too_large_says_so(client):
    page = client.post("/matches/new/", {"nickname": "x" * 3_000_000})
    assert page.status_code == 400
    assert "too large" in text(page)


def test_a_crash_gets_a_page_that_tells_no_details(monkeypatch):
    def crash(*_):
        raise RuntimeError("planted")

    monkeypatch.setattr(sights, "look", crash)
    page = Client(raise_request_exception=False).get("/matches/any/")
    assert page.status_code == 500
    assert "Something broke" in text(page)
    assert "planted" not in page.text
