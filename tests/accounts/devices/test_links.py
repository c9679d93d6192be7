import re

import pytest
from django.test import Client
from django.urls import reverse

from accounts.login.suspension import suspend
from accounts.models import DeviceLink, User
from accounts.players import current_player
from tests.accounts.pages import log_in, sign_up, text
from tests.support.groups import group_of, guest, guests_client
from tests.support.matches import client_of

pytestmark = pytest.mark.django_db


def link_from(client):
    page = client.post(reverse("add_device"))
    assert "<svg" in page.text.partition("invite-code")[2]
    return re.search(r"/device/[\w-]+/", page.text)[0]


def player_of(client):
    return current_player(client.get(reverse("profile")).wsgi_request)


@pytest.fixture(params=["account", "guest"])
def first(request, account):
    return client_of(account) if request.param == "account" else guests_client(guest("Inge"))


def test_the_link_lets_one_more_browser_in_once(first):
    link, second, third = link_from(first), Client(), Client()
    assert link.split("/")[2] not in str(DeviceLink.objects.values().get())
    assert "Play here as" in text(second.get(link))
    assert player_of(second) is None
    assert "already" in text(first.post(link))
    second.post(link)
    assert player_of(second) == player_of(first)
    assert third.post(link).status_code == 410
    assert player_of(third) is None


def test_it_works_for_ten_minutes(first, clock):
    link = link_from(first)
    clock.wait(minutes=9, seconds=59)
    assert Client().get(link).status_code == 200
    clock.wait(seconds=1)
    assert "more than ten minutes old" in text(Client().post(link))


def new_password(_, user):
    user.set_password("another one")
    user.save()


@pytest.mark.parametrize(
    "void", [lambda client, _: link_from(client), new_password, lambda _, user: suspend(user, "")]
)
def test_a_newer_link_a_new_password_and_a_suspension_void_it(first, void):
    link = link_from(first)
    void(first, player_of(first))
    assert Client().post(link).status_code == 410


def test_what_the_other_browser_played_as_a_guest_comes_along(first):
    stray = guest("Tablet")
    group, second = group_of("Ada", stray), guests_client(stray)
    second.post(link_from(first))
    assert group.memberships.filter(user=player_of(first)).exists()
    assert not User.objects.filter(pk=stray.pk).exists()


def test_whoever_was_logged_in_there_is_logged_out(first):
    second, link = client_of(User.objects.create_user("Zoe")), link_from(first)
    assert "This logs Zoe out here." in text(second.get(link))
    second.post(link)
    assert player_of(second) == player_of(first)


def test_after_a_guest_signs_up_their_other_device_leads_to_the_log_in():
    inge = guest("Inge")
    group, phone, tablet = group_of("Ada", inge).get_absolute_url(), guests_client(inge), Client()
    assert "You played here as a guest" not in text(tablet.get("/"))
    tablet.post(link_from(phone))
    assert "You played here as a guest" not in text(sign_up(phone))
    tablet.get("/notices/waiting/")  # An open page may ask before she looks.
    assert "You played here as a guest" in text(tablet.get("/"))
    assert f"/accounts/login/?next={group}" in tablet.get(group).text
    log_in(tablet, login="Kim")
    assert tablet.get(group).status_code == 200
    assert "You played here as a guest" not in text(tablet.get("/"))
