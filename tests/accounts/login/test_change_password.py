import pytest
from django.urls import reverse

from tests.accounts.pages import PASSWORD, logged_in, text


def change(client, account, old, new):
    client.force_login(account)
    fields = {"oldpassword": old, "password1": new}
    response = client.post(reverse("account_change_password"), fields, follow=True)
    account.refresh_from_db()
    return text(response)


def test_the_new_password_is_saved_and_the_player_stays_logged_in(client, account):
    assert "Your new password is saved." in change(client, account, PASSWORD, "🎲 nine tiles")
    assert account.check_password("🎲 nine tiles")
    assert logged_in(client) == "Robin"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("wrong", "nine blue tiles", "That isn't your current password."),
        (PASSWORD, "", "Choose a password."),
        (PASSWORD, "Robin123", "too close to your name"),
    ],
)
def test_bad_input_keeps_the_old_password(client, account, old, new, message):
    assert message in change(client, account, old, new)
    assert account.check_password(PASSWORD)
