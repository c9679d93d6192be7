"""Challenges inside a group, and matches and profiles that are not public."""

import pytest
from django.urls import reverse

from accounts.models import Visibility
from games.groups import members
from games.lobby import rematches
from games.matches import sights
from games.matches.sockets import heartbeat
from games.models import Match, Status
from tests.accounts.pages import text
from tests.support.groups import group_of, guest, guests_client
from tests.support.matches import RESIGN, account, client_of, post_json

pytestmark = pytest.mark.django_db

SET_UP = {"mode": "duel", "language": "en", "opponents": "friends"}


def challenge(client, group, other):
    return client.post(
        reverse("challenge_member", args=[group.pk]), {"member": other.pk}, follow=True
    )


def sees(user, match):
    return client_of(user).get(match.get_absolute_url()).status_code == 200


def test_two_guests_of_one_name_play_each_other_and_only_the_group_watches():
    anna, other_anna = guest("Anna"), guest("Anna")
    group = group_of("Ada", anna, other_anna)
    for _ in range(2):
        challenge(guests_client(other_anna), group, anna)
    match = Match.objects.get()
    guests_client(anna).post(reverse("accept_challenge", args=[match.pk]))
    sight = sights.look(match.pk, account("Ada"))
    assert (sight.status, sight.mode) == (Status.PLAYING, "stack_spell")
    assert [one.name for one in sight.players] == ["Anna (2)", "Anna"]
    assert not sees(account("Zoe"), match)

    body = {"request_id": "1", "prompt_id": None, "action": RESIGN}
    post_json(guests_client(anna), reverse("match_actions", args=[match.pk]), body)
    again = rematches.rematch(match.pk, anna)
    assert sees(account("Ada"), again)
    assert not sees(account("Zoe"), again)


def test_nobody_outside_the_group_can_be_challenged_through_it():
    page = challenge(client_of(account("Ada")), group_of("Ada", "Ben"), account("Zoe"))
    assert "That player is not in the group." in text(page)
    assert not Match.objects.exists()


def test_an_onlooker_who_is_removed_loses_the_match_and_its_socket():
    group, cem = group_of("Ada", "Ben", "Cem"), account("Cem")
    challenge(client_of(account("Ada")), group, account("Ben"))
    match = Match.objects.get()
    viewer = heartbeat.viewer_of(match.pk, cem)
    assert viewer in heartbeat.current_seqs([viewer])
    members.leave(group, cem)
    assert not heartbeat.current_seqs([viewer])
    assert not sees(cem, match)


@pytest.mark.parametrize(
    ("choice", "watchers"), [("everyone", "Ben Zoe"), ("players", ""), ("group", "Ben")]
)
def test_the_host_chooses_who_watches(choice, watchers):
    group = group_of("Ada", "Ben")
    chosen = group.pk if choice == "group" else choice
    client_of(account("Ada")).post(reverse("new_match"), SET_UP | {"watchers": chosen})
    match = Match.objects.get()
    assert [name for name in ("Ben", "Zoe") if sees(account(name), match)] == watchers.split()


def test_a_match_cannot_be_put_into_somebody_elses_group():
    client_of(account("Zoe")).post(reverse("new_match"), SET_UP | {"watchers": group_of("Ada").pk})
    assert not Match.objects.exists()


@pytest.mark.parametrize(
    ("visibility", "readers"),
    [
        (Visibility.PUBLIC, "Ada Ben Zoe"),
        (Visibility.GROUPS, "Ada Ben"),
        (Visibility.PRIVATE, "Ada"),
    ],
)
def test_a_profile_and_its_place_in_the_search_follow_its_owners_choice(visibility, readers):
    group_of("Ada", "Ben")
    choices = {"nickname": "Frau Lovelace", "visibility": visibility}
    client_of(account("Ada")).post(reverse("set_nickname"), choices)
    for path in ("/players/Ada/", "/players/Ada/matches/", "/people/?q=lovel"):
        pages = {name: client_of(account(name)).get(path) for name in ("Ada", "Ben", "Zoe")}
        assert [
            name for name, page in pages.items() if "Frau Lovelace" in page.text
        ] == readers.split()


def test_a_display_name_never_links_to_another_players_profile():
    ada = account("Ada")
    ada.nickname = "Kim"
    ada.save()
    account("Kim")
    page = client_of(ada).post(reverse("new_match"), SET_UP, follow=True)
    assert "/players/Ada/" in page.text
    assert "/players/Kim/" not in page.text
