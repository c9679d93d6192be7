import pytest
from django.contrib.auth.models import Group, Permission
from django.urls import reverse

from accounts.models import User
from games.api import tokens
from tests.accounts.pages import PASSWORD, log_in, text
from tests.support.matches import client_of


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


@pytest.mark.parametrize(
    "fields",
    [
        {"password1": "nine blue tiles", "password2": "nine blue tiles"},
        {"usable_password": "false", "unset-password": "1"},
    ],
)
def test_a_password_set_or_disabled_by_the_host_revokes_the_tokens(host, account, fields):
    token = tokens.issue(account, "script")
    host.post(reverse("admin:auth_user_password_change", args=[account.pk]), fields)
    assert tokens.owner_of(token) is None


def test_tokens_outlast_a_log_in_but_not_the_players_own_new_password(client, account):
    token = tokens.issue(account, "script")
    log_in(client)
    assert tokens.owner_of(token) == account
    fields = {"oldpassword": PASSWORD, "password1": "nine blue tiles"}
    client.post(reverse("account_change_password"), fields)
    assert tokens.owner_of(token) is None


@pytest.fixture
def warden(client, db):
    """Staff with every right over players and their addresses."""
    user = User.objects.create_user("Warden", is_staff=True)
    rights = Permission.objects.filter(content_type__model__in=["user", "emailaddress"])
    user.user_permissions.set(rights)
    client.force_login(user)
    return user


def test_staff_hand_out_no_rights(client, warden, account):
    group = Group.objects.create(name="Trusted")
    rights = {"is_active": "on", "is_staff": "on", "is_superuser": "on", "groups": group.pk}
    for user in (warden, account):
        url = reverse("admin:accounts_user_change", args=[user.pk])
        assert client.post(url, {"username": user.username} | rights).status_code == 302
    assert not User.objects.filter(is_superuser=True).exists()
    assert list(User.objects.filter(is_staff=True)) == [warden]
    assert not group.user_set.exists()


def test_staff_cannot_take_over_or_delete_a_superuser(client, warden):
    host = User.objects.create_superuser("host")
    fields = {"username": "host", "password1": PASSWORD, "password2": PASSWORD, "post": "yes"}
    for page in ("accounts_user_change", "auth_user_password_change", "accounts_user_delete"):
        assert client.post(reverse(f"admin:{page}", args=[host.pk]), fields).status_code == 403
    address = {"user": host.pk, "email": "warden@example.org", "verified": "on"}
    assert client.post(reverse("admin:account_emailaddress_add"), address).status_code == 200
    assert not host.emailaddress_set.exists()


def save_player(client, user, **fields):
    url = reverse("admin:accounts_user_change", args=[user.pk])
    assert client.post(url, {"username": user.username} | fields).status_code == 302
    user.refresh_from_db()


@pytest.mark.parametrize(
    ("role", "page"), [("Editors", "games/appeal"), ("Moderators", "suspensions")]
)
def test_ticking_a_role_is_all_that_appoints_and_dismisses(host, account, role, page):
    save_player(host, account, is_active="on", groups=Group.objects.get(name=role).pk)
    assert client_of(account).get(f"/admin/{page}/").status_code == 200
    assert f'field-standing">{role[:-1]}<' in host.get("/admin/accounts/user/").text
    save_player(host, account, is_active="on")
    assert client_of(account).get("/admin/", follow=True).status_code == 403


def test_a_role_without_staff_status_shows_as_none(host, account):
    account.groups.add(Group.objects.get(name="Editors"))
    page = host.get(reverse("admin:accounts_user_change", args=[account.pk]))
    assert "Editor: reviews puzzles" in text(page)
    assert page.context["adminform"].form["groups"].value() == []


def test_the_host_cannot_lock_themselves_out(host):
    save_player(host, User.objects.get(username="host"))
    assert "Staff roles" in text(host.get("/admin/"))


def test_a_pupil_can_be_renamed_but_gets_no_role(host):
    pupil = User.objects.create_user("pupil:1", nickname="Rude", is_pupil=True)
    save_player(host, pupil, nickname="Polite", is_active="on", is_superuser="on")
    assert (pupil.nickname, pupil.is_superuser, pupil.is_staff) == ("Polite", False, False)


def test_the_list_tells_equal_display_names_apart(host):
    User.objects.create_user("kim2", nickname="Kim")
    assert "Kim (kim2)" in text(host.get("/admin/accounts/user/"))
