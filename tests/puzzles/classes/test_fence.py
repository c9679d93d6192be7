"""What pupils do inside the fence. tests/guards/test_pupils.py tries every route against it."""

import re
from html import unescape

import pytest
from django.urls import get_resolver
from django.utils import timezone

from accounts.models import User
from games.chat.messages import seat_in_chat
from games.kit.errors import Forbidden
from games.lobby import waiting_room
from games.models import Group, Match
from games.rules.code_stack.actions import GiveUp
from games.rules.stack_spell.actions import Pass
from puzzles.classes import fence
from puzzles.play import dares
from tests.puzzles.desk.stock import towers_on
from tests.puzzles.samples import play, stored, tray_of
from tests.puzzles.sets.pages import play as play_set
from tests.support.dictionaries import real_dictionary
from tests.support.matches import RESIGN, account, post_json

LINK = re.compile(r'<a [^>]*href="(/[^"#]*)')
FORM = re.compile(r'<form [^>]*action="(/[^"]*)')


@pytest.fixture
def dailies(school):
    today = timezone.localdate()
    towers = towers_on(today, "CAT", "LAMP", "HOUSE", "GARDEN", "GIRAFFE")
    return towers, stored(tray_of(), today)


def finish(dailies, player):
    play(dailies[0], player, *[GiveUp()] * 5)
    play(dailies[1], player, Pass())


def challenge(school, tablet, name):
    member = {"member": school.pupils[name].pk}
    return tablet.post(f"/groups/{school.group.pk}/challenge/", member).url


def test_every_listed_page_exists():
    assert set(fence.PAGES) <= set(get_resolver().reverse_dict)


def test_no_look_up_by_name_finds_a_pupil(school):
    assert not User.objects.named(school.pupils["Mia"].username).exists()
    assert list(User.objects.accounts()) == [school.teacher]


def test_classmates_play_each_other_without_a_chat(school, client):
    mia, jon = school.tablet("Mia"), school.tablet("Jon")
    url = challenge(school, mia, "Jon")
    page = jon.post(f"{url}accept/", follow=True)
    assert Match.objects.get().status == "playing"
    assert "match-chat" not in page.text
    assert client.get(url).status_code == 404


def test_a_teacher_cannot_chat_with_a_pupil_or_bring_in_an_outsider(school, teacher, client):
    school.tablet("Jon").post(f"{challenge(school, teacher, 'Jon')}accept/")
    assert seat_in_chat(Match.objects.get().pk, school.teacher) is None
    table = waiting_room.create(
        school.teacher, waiting_room.Setup("classic", "en", 3, group=school.group.pk)
    )
    assert client.get(f"/join/{table.invite}/").status_code == 404
    with pytest.raises(Forbidden):
        waiting_room.join(table.pk, account("Zoe"), table.invite)
    public = waiting_room.create(school.teacher, waiting_room.Setup("classic", "en", 3))
    with pytest.raises(Forbidden):
        waiting_room.join(public.pk, school.pupils["Mia"], public.invite)


def test_a_teachers_public_profile_names_no_pupil(school, teacher, client):
    jon, url = school.tablet("Jon"), challenge(school, teacher, "Jon")
    jon.post(f"{url}accept/")
    post_json(jon, f"{url}actions/", {"request_id": "1", "action": RESIGN})
    assert "Jon" in teacher.get("/matches/").text
    for page in (client.get("/players/Inge/"), client.get("/players/Inge/matches/")):
        assert page.status_code == 200
        assert ">Jon<" not in page.text
        assert url not in page.text


def test_a_shared_result_passes_the_fence_in_neither_direction(school, dailies):
    mia, zoe = school.pupils["Mia"], account("Zoe")
    for sender, viewer in ((mia, zoe), (zoe, mia)):
        finish(dailies, sender)
        token = dares.token_of(dailies[0].attempts.get(user=sender))
        assert dares.sender_of(dailies[0], token, viewer) is None


def test_pupils_are_shown_featured_words_only(school, teacher, dailies):
    dictionary, url = real_dictionary("en"), f"/daily/en/{dailies[0].date}/towers/"

    def unfeatured(client):
        shown = re.findall(r'data-look-up="(\w+)"', client.get(url).text)
        assert shown
        return [word for word in shown if word.upper() not in dictionary.featured]

    finish(dailies, school.teacher)
    finish(dailies, school.pupils["Mia"])
    mia, entry = school.tablet("Mia"), f"/words/{dailies[0].edition_id}/entry/"
    assert unfeatured(teacher)
    assert not unfeatured(mia)
    rare = next(word for word in unfeatured(teacher) if dictionary.definition(word.upper()))
    pages = [unescape(client.get(entry, {"word": rare}).text) for client in (teacher, mia)]
    assert [dictionary.definition(rare.upper()) in page for page in pages] == [True, False]


def test_with_rankings_off_a_pupil_sees_no_table(school, teacher, dailies):
    for pupil in school.pupils.values():
        finish(dailies, pupil)
    mia, group = school.tablet("Mia"), f"/groups/{school.group.pk}/"
    pages = [f"/daily/en/{dailies[0].date}/towers/", group, f"{group}season/", "/groups/"]
    assert all("group-table" in mia.get(page, follow=True).text for page in pages[:2])
    teacher.post(f"{school.url}settings/", {"change": "settings", "name": "2b"})
    assert not any("group-table" in mia.get(page, follow=True).text for page in pages)
    assert "See the scores" not in mia.get("/").text
    assert "group-table" in teacher.get(group).text


@pytest.mark.parametrize("shows_rankings", [True, False])
def test_no_link_or_button_leads_a_pupil_into_the_fence(school, dailies, shows_rankings):
    Group.objects.update(shows_rankings=shows_rankings)
    mia, jon = school.tablet("Mia"), school.tablet("Jon")
    finish(dailies, school.pupils["Mia"])
    play_set(mia, school.set, "ice", "sled", "jacket")
    ended = challenge(school, mia, "Jon")
    jon.post(f"{ended}accept/")
    post_json(jon, f"{ended}actions/", {"request_id": "1", "action": RESIGN})
    challenge(school, jon, "Mia")

    waiting, seen, dead = {"/": "", ended: ""}, set(), []
    while waiting:
        url, source = waiting.popitem()
        # One page of each kind, since the archive has no end.
        kind = (get_resolver().resolve(url.partition("?")[0]).route, "tray" in url, url == ended)
        if kind not in seen:
            seen.add(kind)
            page = mia.get(url, follow=True)
            text = page.getvalue().decode()
            dead += [f"{url} on {source}"] if page.status_code == 403 else []
            waiting |= dict.fromkeys(map(unescape, LINK.findall(text)), url)
            forms = (get_resolver().resolve(one).view_name for one in FORM.findall(text))
            dead += [f"{name} on {url}" for name in forms if name not in fence.PAGES]
    assert not dead, "\n".join(dead)
    assert len(seen) > 12
