import pytest
from django.urls import reverse

from accounts.models import User
from tests.accounts.pages import text


def rename(client, nickname):
    return client.post(reverse("set_nickname"), {"nickname": nickname}, follow=True)


@pytest.mark.parametrize(
    ("typed", "kept"),
    [("  Jörg   🎲 ", "Jörg 🎲"), ('"><b>Kim', '"><b>Kim')],
    ids=["tidy", "markup"],
)
def test_a_nickname_is_tidied_and_stays_text(client, guest, typed, kept):
    assert "<b>Kim" not in rename(client, typed).text
    assert User.objects.get().nickname == kept


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("", "Enter a nickname."),
        ("k" * 10_000, "at most 20 characters"),
        ("K\0m", "invisible or control characters"),
        ("K\u202em", "invisible or control characters"),
        ("ROBIN", "belongs to an account"),
        ("Ｒｏｂｉｎ", "belongs to an account"),
    ],
    ids=lambda value: ascii(value[:10]),
)
def test_bad_input_names_its_cause_and_changes_nothing(client, guest, account, typed, message):
    assert message in text(rename(client, typed))
    assert not User.objects.exclude(nickname="").exists()


def test_a_visitor_has_no_nickname_to_set(client, db):
    assert "You get a name when you first play" in text(rename(client, "Kim"))
    assert not User.objects.exists()
