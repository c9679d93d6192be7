import pytest
from django.urls import reverse

from tests.accounts.pages import link_in, logged_in, text

pytestmark = pytest.mark.usefixtures("account")


def ask(client, email="robin@example.org"):
    return client.post(reverse("account_reset_password"), {"email": email}, follow=True)


def test_without_a_mail_server_no_reset_is_offered(client, account):
    assert "/reset/" not in client.get(reverse("account_login")).text
    assert ask(client).status_code == 404
    client.force_login(account)
    assert "/reset/" not in client.get(reverse("account_change_password")).text


def test_the_mailed_link_sets_a_password_once_and_logs_in(client, account, guest, outbox, merges):
    assert reverse("account_reset_password") in client.get(reverse("account_login")).text
    ask(client)
    link = link_in(outbox[0])
    client.post(client.get(link).url, {"password1": "nine blue tiles"})
    account.refresh_from_db()
    assert account.check_password("nine blue tiles")
    assert (logged_in(client), merges) == ("Robin", [(guest.pk, account.pk)])
    assert "has already been used" in text(client.get(link))


def test_the_link_points_at_the_public_address(client, outbox, settings):
    settings.SITE_URL = "https://games.example.org"
    ask(client)
    assert link_in(outbox[0]).startswith("https://games.example.org/accounts/password/reset/key/")


def test_an_unknown_address_gets_the_same_page_and_no_mail(client, outbox):
    assert "Check your inbox" in text(ask(client, "nobody@example.org"))
    assert outbox == []


@pytest.mark.parametrize("key", ["1-wrong", "z" * 40 + "-wrong", "1-set-password"])
def test_a_broken_link_offers_a_new_one(client, outbox, key):
    assert "Ask for a new link" in text(client.get(f"/accounts/password/reset/key/{key}/"))


def test_a_dead_mail_server_is_admitted(client, dead_mail_server):
    page = text(ask(client))
    assert "couldn't send the email" in page
    assert "Check your inbox" not in page


def test_asking_again_and_again_is_told_to_wait(client, outbox):
    responses = [ask(client) for _ in range(6)]
    assert (responses[-1].status_code, len(outbox)) == (429, 5)
    assert "Wait a minute" in text(responses[-1])
