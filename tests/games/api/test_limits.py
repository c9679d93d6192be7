import pytest
from django.test import Client

from accounts import limits
from accounts.models import User
from tests.support.matches import client_of


def use_up(limit, who, leaving):
    for _ in range(limit.amount - leaving):
        limits.count(limit, who)


def test_too_many_actions_get_429_in_the_api_and_on_pages_for_that_player_alone(ada, ben):
    use_up(limits.ACTIONS, ada.user.pk, leaving=1)
    assert ada.post("matches", {}).status_code == 400
    refused = ada.post("matches", {})
    assert (refused.status_code, refused.json()["code"]) == (429, "too_many_requests")
    assert refused["Retry-After"] == "10"
    page = client_of(ada.user).post("/matches/now/", headers={"accept": "text/html"})
    assert (page.status_code, "Wait a minute" in page.text) == (429, True)
    assert ben.post("matches", {}).status_code == 400


@pytest.mark.django_db
def test_a_school_class_behind_one_address_can_play_but_guests_are_not_endless():
    use_up(limits.NEW_GUESTS, "127.0.0.1", leaving=35)
    statuses = [Client().post("/matches/now/").status_code for _ in range(36)]
    assert statuses == [302] * 35 + [429]
    assert User.objects.filter(is_guest=True).count() == 35
