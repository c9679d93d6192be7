import pytest
from django.urls import reverse

from accounts.models import User
from tests.accounts.pages import log_in, logged_in, sign_up, text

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


@pytest.mark.parametrize("by_logging_out", [True, False], ids=["logged out", "session ended"])
def test_the_next_account_inherits_no_preferences(client, by_logging_out):
    log_in(client)
    chosen = {
        "chosen_time_zone": "Asia/Tokyo",
        "theme": "dark",
        "table_look": True,
        "interface_language": "de",
        "dictionary_language": "de",
    }
    client.post(reverse("set_preferences"), chosen | {"table_look": "1"})
    if by_logging_out:
        client.post(reverse("account_logout"))
    else:
        client.session.flush()
    assert "No account needed" in text(client.get(reverse("profile")))
    sign_up(client)
    fresh = User.objects.values(*chosen).get(username="Kim")
    assert list(fresh.values()) == ["", "", False, "", "en"]
    assert User.objects.values(*chosen).get(username="Robin") == chosen
