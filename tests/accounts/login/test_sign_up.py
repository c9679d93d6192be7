import pytest
from django.urls import reverse

from accounts.login.forms import SignupForm
from accounts.models import User
from tests.accounts.pages import logged_in, sign_up, text

pytestmark = pytest.mark.django_db


def test_a_name_and_a_password_are_enough(client, mailoutbox):
    assert "You're logged in as Kim." in text(sign_up(client))
    assert logged_in(client) == "Kim"
    assert mailoutbox == []


def test_without_a_mail_server_no_address_is_asked_for_or_kept(client):
    assert 'name="email"' not in client.get(reverse("account_signup")).text
    sign_up(client, email="kim@example.org")
    assert User.objects.get().email == ""


def test_the_account_takes_over_the_guest_and_their_preferences(client, guest, merges):
    choices = {"interface_language": "de", "dictionary_language": "en", "table_look": True}
    User.objects.update(**choices, time_zone="Europe/Berlin")
    sign_up(client)
    account = User.objects.get(**choices, time_zone="Europe/Berlin")
    assert (account.username, account.is_guest) == ("Kim", False)
    assert merges == [(guest.pk, account.pk)]


def test_a_guest_keeps_the_name_that_their_friends_know(client, guest):
    User.objects.update(nickname="Oma Inge")
    assert "Others still see you as Oma Inge." in text(sign_up(client))
    assert (logged_in(client), User.objects.get().display_name) == ("Kim", "Oma Inge")


def test_a_visitor_keeps_the_choices_of_their_browser(client):
    client.post(reverse("set_preferences"), {"dictionary_language": "de", "table_look": "1"})
    sign_up(client)
    account = User.objects.get()
    assert (account.dictionary_language, account.table_look) == ("de", True)


@pytest.mark.parametrize(
    ("field", "value", "message"),
    [
        ("username", "", "Enter a name."),
        ("username", "   ", "Enter a name."),
        ("username", "k" * 10_000, "at most 20 characters"),
        ("username", "Kim🎲", "only have the letters A to Z"),
        ("username", "<b>Kim</b>", "only have the letters A to Z"),
        ("username", "K\0m", "Remove the control characters."),
        ("username", "rOBIN", "That name is taken."),
        ("username", "Guest", "That name is reserved."),
        ("password1", "", "Choose a password."),
        ("password1", "x7!", "at least 8 characters"),
        ("password1", "x7!" * 10_000, "at most 200 characters"),
        ("password1", "seven\0stones", "Remove the control characters."),
        ("password1", "password", "easy to guess"),
        ("password1", "739105824466", "more than digits"),
        ("password1", "kim@example.org", "too close to your name"),
        ("email", "kim", "doesn't look like an email address"),
        ("email", "k" * 250 + "@example.org", "too long"),
        ("email", "ROBIN@example.org", "Another account has that email address."),
    ],
    ids=lambda value: ascii(value[:16]),
)
@pytest.mark.usefixtures("account", "guest", "outbox")
def test_bad_input_names_its_cause_and_changes_nothing(client, merges, field, value, message):
    response = sign_up(client, **{"email": "kim@example.org", field: value})
    assert message in text(response)
    assert "<b>Kim" not in response.text
    assert (User.objects.count(), merges, logged_in(client)) == (2, [], "")


@pytest.mark.django_db(transaction=True)
def test_losing_a_race_for_a_name_is_an_ordinary_refusal(client, monkeypatch):
    save = SignupForm.save

    def save_second(form, request):
        User.objects.create_user("KIM")
        return save(form, request)

    monkeypatch.setattr(SignupForm, "save", save_second)
    assert "That name is taken." in text(sign_up(client))
    assert User.objects.get().username == "KIM"


def test_a_dead_mail_server_does_not_stop_a_sign_up(client, dead_mail_server):
    page = text(sign_up(client, email="kim@example.org"))
    assert "couldn't send the email" in page
    assert "We've sent" not in page
    assert logged_in(client) == "Kim"
