import pytest
from django.urls import reverse

from accounts.guests.session import guest_in
from accounts.models import User
from tests.accounts.pages import PASSWORD, log_in, logged_in, text

pytestmark = pytest.mark.usefixtures("account")


@pytest.mark.parametrize("login", ["Robin", " rOBIN ", "Robin@example.org"])
def test_a_name_or_an_address_works_in_any_case(client, login):
    log_in(client, login=login)
    assert logged_in(client) == "Robin"


def test_the_guest_is_merged_into_the_account(client, account, guest, merges):
    log_in(client)
    assert merges == [(guest.pk, account.pk)]
    assert User.objects.get() == account


def test_a_merge_that_fails_leaves_the_guest_in_place(client, guest, on_merge):
    on_merge(lambda **_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        log_in(client)
    assert (guest_in(client.session), logged_in(client)) == (guest, "")


def test_the_guest_fills_only_the_choices_that_the_account_has_not_made(client, account, guest):
    User.objects.filter(pk=account.pk).update(
        dictionary_language="en", last_login=guest.date_joined
    )
    User.objects.filter(pk=guest.pk).update(
        dictionary_language="de", interface_language="de", table_look=True
    )
    log_in(client)
    account.refresh_from_db()
    assert (account.dictionary_language, account.table_look) == ("en", False)
    assert account.interface_language == "de"


def test_the_greeting_is_in_the_language_of_the_account(client):
    User.objects.update(interface_language="de")
    assert "Du bist als Robin angemeldet." in text(log_in(client))


@pytest.mark.parametrize(
    ("field", "value", "message"),
    [
        ("login", "", "Enter your name."),
        ("login", "Nobody", "don't match"),
        ("login", "r" * 10_000, "don't match"),
        ("login", "🎲", "don't match"),
        ("login", "Rob\0in", "Remove the control characters."),
        ("password", "", "Enter your password."),
        ("password", "🎲" * 10_000, "don't match"),
    ],
    ids=lambda value: ascii(value[:10]),
)
def test_bad_input_names_its_cause_and_keeps_the_guest(client, guest, field, value, message):
    assert message in text(log_in(client, **{field: value}))
    assert (guest_in(client.session), logged_in(client)) == (guest, "")


def test_guessing_is_stopped_after_five_tries(client):
    for _ in range(5):
        log_in(client, password="wrong")
    assert "Too many failed attempts." in text(log_in(client))
    assert not logged_in(client)


@pytest.mark.parametrize(
    ("asked", "given"),
    [("/profile/?a=1", "/profile/?a=1"), ("https://example.org/", "/"), ("/" + "a" * 20_000, "/")],
    ids=["ours", "elsewhere", "very long"],
)
def test_it_leads_on_to_pages_of_this_site_only(client, asked, given):
    fields = {"login": "Robin", "password": PASSWORD, "next": asked}
    assert client.post(reverse("account_login"), fields).url == given
