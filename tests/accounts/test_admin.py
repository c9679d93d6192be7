import pytest
from django.urls import reverse

from accounts.models import User
from tests.accounts.pages import PASSWORD, text


@pytest.fixture
def host(client, db):
    client.force_login(User.objects.create_superuser("host"))
    return client


def test_staff_log_in_on_the_sites_own_page(client, db):
    response = client.get(reverse("admin:index"), follow=True)
    assert response.request["PATH_INFO"] == reverse("account_login")


def test_a_player_is_kept_out(client, account):
    client.force_login(account)
    assert client.get(reverse("admin:index"), follow=True).status_code == 403


def test_the_host_finds_a_guest_and_changes_their_nickname(host):
    guest = User.objects.create_guest(nickname="Rude")
    url = reverse("admin:accounts_user_change", args=[guest.pk])
    assert url in host.get(reverse("admin:accounts_user_changelist"), {"q": "rude"}).text
    assert host.get(url).status_code == 200
    host.post(url, {"nickname": "Polite", "is_active": "on"})
    assert User.objects.get(pk=guest.pk).nickname == "Polite"


def test_the_host_sets_a_forgotten_password(host, account):
    fields = {"password1": "nine blue tiles", "password2": "nine blue tiles"}
    host.post(reverse("admin:auth_user_password_change", args=[account.pk]), fields)
    account.refresh_from_db()
    assert account.check_password("nine blue tiles")


def test_the_host_adds_an_account_unless_its_name_is_taken(host, account):
    url, fields = reverse("admin:accounts_user_add"), {"password1": PASSWORD, "password2": PASSWORD}
    assert "That name is taken." in text(host.post(url, fields | {"username": "ROBIN"}))
    host.post(url, fields | {"username": "Kim"})
    assert User.objects.named("kim").exists()
