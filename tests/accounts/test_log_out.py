import pytest
from django.urls import reverse

from tests.accounts.pages import log_in, logged_in, text

pytestmark = pytest.mark.usefixtures("account")


def test_logging_out_leaves_a_visitor_and_not_the_earlier_guest(client, guest):
    log_in(client)
    page = text(client.post(reverse("account_logout"), {"next": "/profile/"}, follow=True))
    assert "You're logged out." in page
    assert "No account needed" in page
    assert not logged_in(client)


def test_following_a_link_only_asks(client):
    log_in(client)
    assert "stay in your account" in text(client.get(reverse("account_logout")))
    assert logged_in(client) == "Robin"


def test_a_stale_tab_cannot_cost_a_guest_their_session(client, guest):
    client.post(reverse("account_logout"))
    assert "playing as a guest" in text(client.get(reverse("profile")))


def test_a_next_page_that_is_no_address_leads_home(client):
    log_in(client)
    assert client.post(reverse("account_logout"), {"next": "nowhere"}).url == "/"
