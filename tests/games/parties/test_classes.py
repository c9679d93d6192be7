"""A class's party."""

import pytest
from django.test import Client

from games.groups import members
from games.models import Group, Match, Party
from games.parties import hosting, playing
from tests.puzzles.classes.school import School
from tests.support.matches import account, client_of, post_json
from tests.support.parties import HOST, StoredParty, word_set
from tests.support.refusals import refused

pytestmark = pytest.mark.django_db

CARD = "Your class has a party"


@pytest.fixture
def school(db):
    return School(account(HOST))


def guess(tablet, party, seat, word):
    move = {"request_id": word, "prompt_id": f"{seat}-1", "action": {"type": "guess", "word": word}}
    return post_json(tablet, f"/parties/{party.code}/actions/", move)


def test_the_teacher_opens_it_from_the_class_and_a_pupil_joins_from_today(school):
    teacher, mia = client_of(school.teacher), school.tablet("Mia")
    assert CARD not in mia.get("/parties/class/").text
    url = f"/parties/new/?class={school.group.pk}"
    assert url in teacher.get(school.url).text
    assert f'value="{school.group.pk}" selected' in teacher.get(url).text
    form = {"group": school.group.pk, "words": school.set.pk, "rounds": 8, "solving_time": 45}
    screen = teacher.post(url, form, follow=True).text
    assert "Log in with your card" in screen
    assert "join-code" not in screen
    assert "your phones" not in screen
    party = Party.objects.get()
    for page in ("/", "/parties/class/"):
        assert f'action="/p/{party.code}"' in mia.get(page).text
    assert "You’re in!" in mia.post(f"/p/{party.code}", follow=True).text


def test_during_a_party_a_card_leads_to_it_and_not_to_the_assigned_set(school, clock):
    card = school.card("Mia").get_absolute_url()
    StoredParty(group=school.group)
    assert CARD in Client().post(card, follow=True).text
    clock.wait(hours=4)
    assert Client().post(card).url == f"/sets/{school.set.pk}/"


def test_nobody_else_gets_in_and_pupils_get_into_no_other(school):
    other = School(account("Ben"), pupils=("Kai",))
    ours, anyones = StoredParty(group=school.group), StoredParty()
    assert Client().post(ours.url, {"nickname": "Kim"}).status_code == 404
    assert CARD not in other.tablet("Kai").get("/").text
    for party in (ours, anyones):
        assert other.tablet("Kai").post(party.url).status_code == 403
        with refused("not_in_this_party"):
            playing.join(party.row, other.pupils["Kai"])
        assert party.state.players == ()


def test_only_its_teacher_opens_one(school):
    form = {"group": school.group.pk, "words": "en", "rounds": 8, "solving_time": 45}
    assert client_of(account("Ben")).post("/parties/new/", form).status_code == 200
    assert not Party.objects.exists()


def test_the_card_goes_when_the_pupil_cannot_get_in_or_the_lesson_is_long_over(school, clock):
    party, mia, jon = StoredParty(group=school.group), school.tablet("Mia"), school.tablet("Jon")
    mia.post(party.url)
    party.lead("adjust", locked=True)
    assert [CARD in one.get("/").text for one in (mia, jon)] == [True, False]
    clock.wait(hours=4)
    assert CARD not in mia.get("/").text


def test_it_shows_no_rankings_if_the_class_has_none_and_only_featured_words(school):
    Group.objects.update(shows_rankings=False)
    party = StoredParty(group=Group.objects.get(), words=word_set("cat", exact=False))
    tablets = [school.tablet(name) for name in ("Mia", "Jon")]
    for tablet in tablets:
        tablet.post(party.url)
    party.lead("next")
    for seat, word in enumerate(("bat", "abs")):
        assert "You have it!" in guess(tablets[seat], party, seat, word).text
    screen = party.page()
    assert 'class="standings"' not in screen
    assert ">bat<" in screen
    assert ">abs<" not in screen


def test_it_goes_with_its_class_and_with_its_teacher(school):
    second = members.admit(school.group, account("Ben"), school.own.since, is_owner=True)
    party, mia = StoredParty(group=school.group), school.tablet("Mia")
    mia.post(party.url)
    bens = hosting.create(second.user, "en", {}, group=school.group)
    members.leave(school.group, school.teacher)
    assert Match.objects.get() == bens
    assert mia.get(party.url).url == "/"
    mia.post(f"/p/{bens.pk}")
    members.delete(second)
    assert not Match.objects.exists()
