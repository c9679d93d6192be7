import pytest
from django.urls import reverse

from accounts.models import User
from tests.accounts.pages import link_in, sign_up, text

pytestmark = pytest.mark.django_db


def act(client, action, email):
    fields = {f"action_{action}": "", "email": email}
    return text(client.post(reverse("account_email"), fields, follow=True))


def test_a_new_address_replaces_the_old_one_once_it_is_confirmed(client, outbox):
    sign_up(client, email="kim@example.org")
    client.post(link_in(outbox[0]))
    assert "We've sent a link to new@example.org." in act(client, "add", "new@example.org")
    assert User.objects.get().email == "kim@example.org"
    assert "Use new@example.org for the account Kim?" in text(client.get(link_in(outbox[1])))
    client.post(link_in(outbox[1]))
    assert User.objects.get().email == "new@example.org"


def test_a_mistyped_address_can_be_replaced(client, outbox):
    sign_up(client, email="kmi@example.org")
    act(client, "add", "kim@example.org")
    assert "kmi@" not in text(client.get(reverse("account_email")))


def test_asking_for_the_link_again_at_once_sends_no_second_mail(client, outbox):
    sign_up(client, email="kim@example.org")
    assert "Wait three minutes" in act(client, "send", "kim@example.org")
    assert len(outbox) == 1


def test_after_a_failed_mail_the_link_can_be_sent_again_at_once(
    client, outbox, dead_mail_server, settings
):
    sign_up(client, email="kim@example.org")
    assert "couldn't send the email" in act(client, "send", "kim@example.org")
    settings.EMAIL_BACKEND = "django.core.mail.backends.locmem.EmailBackend"
    assert "We've sent a link" in act(client, "send", "kim@example.org")
    assert len(outbox) == 1


def test_an_address_can_be_removed(client, outbox):
    sign_up(client, email="kim@example.org")
    assert "kim@example.org is removed." in act(client, "remove", "kim@example.org")
    assert User.objects.get().email == ""


def test_without_a_mail_server_there_is_no_such_page(client):
    assert reverse("account_email") not in sign_up(client).text
    assert client.get(reverse("account_email")).status_code == 404
