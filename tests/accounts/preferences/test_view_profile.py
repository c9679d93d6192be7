from django.urls import reverse

from accounts.models import User
from tests.accounts.pages import text


def test_a_visitor_is_offered_an_account_and_does_not_become_a_guest(client, db):
    page = client.get(reverse("profile")).text
    assert all(reverse(name) in page for name in ("account_signup", "account_login", "credits"))
    assert 'name="nickname"' not in page
    assert not User.objects.exists()


def test_a_guest_can_sign_up_or_choose_a_nickname_but_not_log_out(client, guest):
    page = client.get(reverse("profile")).text
    assert reverse("account_signup") in page
    assert 'name="nickname"' in page
    assert reverse("account_logout") not in page


def test_an_account_sees_its_name_and_can_log_out(client, account):
    client.force_login(account)
    response = client.get(reverse("profile"))
    assert "Robin Member since" in text(response)
    assert reverse("account_logout") in response.text
    assert reverse("admin:index") not in response.text
