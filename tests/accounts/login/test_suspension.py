from django.test import Client
from django.urls import reverse

from accounts.login.suspension import suspend
from accounts.models import User
from tests.accounts.pages import log_in, logged_in, text
from tests.support.matches import StoredMatch


def test_only_the_right_password_is_told_the_reason(client, account):
    suspend(account, "Insults")
    assert "Insults" not in text(log_in(client, password="a guess"))
    assert "The reason given: Insults" in text(log_in(client))
    assert not logged_in(client)


def test_an_open_page_is_told_why_its_actions_fail(client, account):
    client.force_login(account)
    suspend(account, "Insults")
    answer = client.post("/matches/any/actions/", {}, content_type="application/json")
    assert answer.status_code == 403
    assert answer.json() == {"code": "suspended", "message": "This account is suspended. Insults"}


def test_a_suspended_player_can_free_the_browser(account):
    client = Client(enforce_csrf_checks=True)
    client.force_login(account)
    suspend(account, "Insults")
    assert client.get("/profile/").status_code == 403
    token = {"csrfmiddlewaretoken": client.cookies["riddlestack_csrf"].value}
    assert "No account needed" in text(client.post(reverse("leave_suspended"), token, follow=True))


def test_a_guest_is_told_too(client, guest):
    suspend(guest, "Insults")
    assert "Insults" in text(client.get("/profile/"))


def test_the_admin_suspends_and_lifts(admin_client, django_capture_on_commit_callbacks):
    match = StoredMatch()
    url = reverse("admin:accounts_user_change", args=[match.users[0].pk])
    fields = {"username": "Ada", "suspension_reason": "Spam"}
    with django_capture_on_commit_callbacks(execute=True):
        admin_client.post(url, fields)
    assert match.row.ended
    admin_client.post(url, fields | {"is_active": "on"})
    assert User.objects.filter(username="Ada", is_active=True, suspension_reason="").exists()
