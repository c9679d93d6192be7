import pytest
from django.test import Client
from django.urls import reverse

from accounts.login.suspension import suspend
from accounts.models import User
from accounts.names.apart import names_by_id
from accounts.privacy.deletion import delete_player
from games.groups import members
from games.groups.roster import roster_of
from games.models import Group
from tests.accounts.pages import PASSWORD, log_in, sign_up, text
from tests.support.groups import group_of, guest, guests_client, headlines
from tests.support.matches import account, client_of

pytestmark = pytest.mark.django_db


def names(group):
    return [one.name for one in roster_of(group).values()]


def owners(group):
    return [one.name for one in roster_of(group).values() if one.is_owner]


def link(group):
    return reverse("join_group", args=[group.invite])


def manage(user, group, change, member=None, **fields):
    fields |= {"change": change, "member": member.pk if member else ""}
    return client_of(user).post(reverse("manage_group", args=[group.pk]), fields, follow=True)


def test_founding_twice_with_one_form_makes_one_group_and_shows_its_link():
    client = client_of(account("Ada"))
    for _ in range(2):
        page = client.post("/groups/", {"name": " Familie  Müller", "request_id": "1"}, follow=True)
    group = Group.objects.get()
    assert group.name == "Familie Müller"
    assert link(group) in page.text
    assert owners(group) == ["Ada"]


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("", "Enter a name."),
        ("x" * 41, "at most 40"),
        ("Die Wichser", "could offend"),
        ("a\u202eb", "invisible"),
    ],
)
def test_a_bad_name_is_refused_with_its_cause(name, message):
    assert message in text(client_of(account("Ada")).post("/groups/", {"name": name}))
    assert not Group.objects.exists()


def test_a_nickname_is_enough_to_join_and_the_others_hear_of_it(client):
    group = group_of("Ada", "Ben", name="<b>Family")
    assert "Enter a nickname." in text(client.post(link(group)))
    for _ in range(2):
        page = client.post(link(group), {"nickname": "Oma Inge"}, follow=True)
    assert names(group) == ["Ada", "Ben", "Oma Inge"]
    assert "your seat lives in this browser" in text(page)
    assert reverse("add_device") in page.text
    assert "<b>Family" not in page.text
    assert headlines(account("Ben")) == ["Oma Inge has joined <b>Family"]


def test_equal_names_are_told_apart():
    group = group_of(account("Ada"), guest("Jürgen"), guest("jürgen"))
    assert names(group) == ["Ada", "Jürgen", "jürgen (2)"]


def test_a_namesake_is_told_their_number_and_removed_under_it():
    group = group_of("Ada")
    first, second = (Client().post(link(group), {"nickname": "Kim"}, follow=True) for _ in range(2))
    assert "the others see you as" not in text(first)
    assert "the others see you as Kim (2)." in text(second)
    assert "Kim (2) is removed" in text(
        manage(account("Ada"), group, "remove", User.objects.latest("pk"))
    )


def test_namesakes_do_not_swap_names_when_the_first_signs_up(clock):
    first = guest("Jürgen")
    clock.wait(minutes=1)
    second = guest("Jürgen")
    group = group_of("Ada", first, second)
    clock.wait(minutes=1)
    sign_up(guests_client(first))
    first = User.objects.get(username="Kim")
    expected = {first.pk: "Jürgen", second.pk: "Jürgen (2)"}
    assert {key: roster_of(group)[key].name for key in expected} == expected
    assert names_by_id([second, first]) == expected


def test_in_a_large_group_only_owners_hear_of_a_new_member(monkeypatch):
    monkeypatch.setattr(members, "SMALL_GROUP", 2)
    group_of("Ada", "Ben", "Cem")
    assert headlines(account("Ada")) == ["Cem has joined Family", "Ben has joined Family"]
    assert headlines(account("Ben")) == []


def test_a_full_group_makes_no_guest(client, monkeypatch):
    monkeypatch.setattr(members, "MAX_MEMBERS", 2)
    page = client.post(link(group_of("Ada", "Ben")), {"nickname": "Kim"})
    assert "This group is full: it has 2 members." in text(page)
    assert not User.objects.filter(is_guest=True).exists()


def test_a_player_has_a_limit_of_groups(monkeypatch):
    monkeypatch.setattr(members, "MAX_GROUPS", 1)
    group_of("Ada")
    assert "which is the limit" in text(
        client_of(account("Ada")).post("/groups/", {"name": "More"})
    )
    assert Group.objects.count() == 1


def test_a_replaced_link_is_dead_and_names_no_group(client):
    group = group_of("Ada")
    manage(account("Ada"), group, "invite")
    page = client.post(link(group), {"nickname": "Kim"})
    assert page.status_code == 404
    assert "Ask for a new one" in text(page)
    assert "Family" not in page.text


def test_a_removed_member_is_told_and_keeps_no_trace_of_the_group():
    group, ben = group_of("Ada", "Ben", "Cem"), account("Ben")
    assert headlines(ben)
    assert "Ben is removed" in text(manage(account("Ada"), group, "remove", ben))
    assert "not in the group" in text(manage(account("Ada"), group, "remove", ben))
    assert headlines(ben) == ["You are no longer in one of your groups"]
    assert headlines(account("Ada")) == ["Cem has joined Family"]
    page, unknown = (client_of(ben).get(f"/groups/{key}/") for key in (group.pk, "0123456789"))
    assert (page.status_code, text(page)) == (404, text(unknown))
    assert "ask a member for the invitation link. Your groups" in text(page)


def test_only_an_account_can_be_appointed():
    kim = guest("Kim")
    group = group_of("Ada", kim, "Ben")
    assert "An owner needs an account." in text(manage(account("Ada"), group, "appoint", kim))
    manage(account("Ada"), group, "appoint", account("Ben"))
    assert owners(group) == ["Ada", "Ben"]
    assert headlines(account("Ben")) == ["You are now an owner of Family"]


@pytest.mark.parametrize(
    "go",
    [members.leave, lambda _, user: delete_player(user), lambda _, user: suspend(user, "")],
    ids=["leaves", "is deleted", "is suspended"],
)
def test_the_longest_standing_account_takes_over_from_the_last_owner(go):
    account("Ben")
    group = group_of("Ada", guest("Kim"), "Cem", "Ben")
    go(group, account("Ada"))
    assert owners(group) == ["Cem"]
    assert "You are now an owner of Family" in headlines(account("Cem"))
    assert "Ada" not in names(group)


def test_a_group_of_guests_gets_an_owner_when_one_signs_up_and_keeps_their_name():
    inge = guest("Oma Inge")
    group = group_of("Ada", inge)
    members.leave(group, account("Ada"))
    assert owners(group) == []
    sign_up(guests_client(inge), username="inge47")
    assert owners(group) == ["Oma Inge"]
    assert group.memberships.get().user.username == "inge47"


def test_a_member_who_also_joined_as_a_guest_is_there_once_after_logging_in():
    double = guest("Me again")
    group = group_of(User.objects.create_user("Robin", password=PASSWORD), double)
    log_in(guests_client(double))
    assert len(names(group)) == len(owners(group)) == 1
    assert not User.objects.filter(is_guest=True).exists()


def test_the_last_to_leave_takes_the_group_along():
    group = group_of("Ada")
    client_of(account("Ada")).post(reverse("leave_group", args=[group.pk]))
    assert not Group.objects.exists()


def test_deleting_the_group_takes_its_notices():
    group = group_of("Ada", "Ben", "Cem")
    manage(account("Ada"), group, "delete")
    assert not Group.objects.exists()
    assert [one.kind for one in account("Ben").notices.all()] == ["group_lost"]
    assert not account("Ada").notices.exists()
    assert Client().get(link(group)).status_code == 404
