"""Opening a party, coming and going, and what is kept of it."""

import re

import pytest
from django.test import Client

from accounts.guests.merging import merge_guest
from accounts.models import User
from accounts.privacy.deletion import delete_player
from accounts.privacy.registry import registry
from games.models import Match, Party
from games.parties import codes, hosting, playing
from games.rules.errors import Refused
from games.tasks.parties import sweep_parties
from tests.puzzles.sets.pages import stored_set
from tests.support.browsers import twin_of, visitor_at
from tests.support.matches import account, client_of
from tests.support.parties import HOST, StoredParty
from tests.support.refusals import refused

pytestmark = pytest.mark.django_db

SET_UP = {"words": "en", "rounds": "5", "solving_time": "30", "request_id": "one"}


def test_a_visitor_hosts_and_another_joins_with_a_typed_code_and_a_nickname():
    host = visitor_at("/parties/new/")
    twin_of(host).post("/parties/new/", SET_UP)
    screen = host.post("/parties/new/", SET_UP, follow=True).text
    code = Party.objects.get().code
    assert f'translate="no">{code}<' in screen
    assert "testserver/p<" in screen
    phone = Client()
    assert "Your nickname" in phone.get("/p/", {"code": " ".join(code.lower())}, follow=True).text
    twin_of(phone).post(f"/p/{code}", {"nickname": "Oma <Inge>"})
    assert "You’re in!" in phone.post(f"/p/{code}", {"nickname": "Oma <Inge>"}, follow=True).text
    screen = host.get(f"/p/{code}").text
    assert "1 player is in" in screen
    assert "Oma &lt;Inge&gt;" in screen
    assert f'href="/p/{code}"' in phone.get("/p/").text


def test_players_learn_the_language_of_the_words_before_the_first_round():
    party = StoredParty("Ada", language="de")
    for page in (Client().get(party.url).text, party.page("Ada")):
        assert "German words" in page


def test_whoever_is_told_to_log_in_gets_a_link_that_leads_back():
    party = StoredParty()
    link = f'href="/accounts/login/?next={party.url}"'
    page = visitor_at(party.url).post(party.url, {"nickname": HOST}).text
    assert "Log in, or pick another." in page
    assert link in page.partition("<main")[2]
    assert link not in party.page("Ada")


def test_a_set_is_offered_to_its_maker_and_to_whoever_has_its_link():
    made = stored_set(account("Ada"), "Zwurbel: A made-up word\nice")
    assert made.pk in client_of(account("Ada")).get("/parties/new/").text
    ben = client_of(account("Ben"))
    assert made.pk not in ben.get("/parties/new/").text
    ben.post(f"/parties/new/?set={made.pk}", SET_UP | {"words": made.pk})
    party = Party.objects.get()
    assert (party.title, party.match.load_state().riddles) == (made.title, made.entries)


def test_a_code_has_four_letters_and_no_vowel():
    assert all(re.fullmatch("[B-DF-HJ-NP-TV-XZ]{4}", codes.new_code()) for _ in range(200))


def test_a_rude_code_and_one_that_is_taken_are_skipped(monkeypatch):
    letters = iter("FCKR" + "KRMT" + "KRMT" + "BRGL")
    monkeypatch.setattr(codes.secrets, "choice", lambda _: next(letters))
    assert [StoredParty().code for _ in range(2)] == ["KRMT", "BRGL"]


def test_wrong_codes_are_limited_and_those_inside_play_on():
    party, visitor = StoredParty("Ada"), Client()
    wrong = [f"/p/A{first}{second}A" for first in "ABCDEFGH" for second in "ABCDEFGH"]
    assert [visitor.get(url).status_code for url in wrong] == [404] * 60 + [429] * 4
    assert visitor.get(party.url).status_code == 429
    assert party.client("Ada").get(party.url).status_code == 200
    assert visitor.get(party.url, REMOTE_ADDR="192.0.2.1").status_code == 200
    one_network = [visitor.get(url, REMOTE_ADDR=f"2001:db8::{n}") for n, url in enumerate(wrong)]
    assert one_network[-1].status_code == 429


def test_one_wrong_code_from_a_whole_room_counts_once():
    assert {Client().get("/p/AAAA").status_code for _ in range(70)} == {404}


def test_forty_fit_in_and_a_place_that_is_given_up_is_free_again():
    party = StoredParty(*(f"Player{number}" for number in range(40)))
    assert "This party is full." in party.page("Late")
    with refused("party_full"):
        party.join("Late")
    playing.leave(party.code, account("Player7"))
    party.join("Late")
    assert len(party.state.present) == 40


def test_equal_names_are_told_apart():
    party = StoredParty()
    for _ in range(2):
        Client().post(party.url, {"nickname": "Anna"})
    assert "Anna (2)" in party.page()


def test_a_latecomer_gets_what_is_left_of_the_round(clock):
    party = StoredParty("Ada")
    party.lead("next")
    clock.wait(seconds=36)
    party.join("Ben")
    party.guess("Ben")
    assert party.scores == [0, 12]


def test_leaving_and_coming_back_keeps_the_score_and_gives_no_second_go(clock):
    party = StoredParty("Ada", "Ben")
    party.lead("next")
    party.guess("Ada")
    party.client("Ada").post(f"/parties/{party.code}/leave/")
    assert "Ada" not in party.page()
    party.join("Ada")
    assert party.guess("Ada").status_code == 409
    assert party.scores == [20, 0]


def test_a_removed_player_sees_no_more_and_stays_out_until_the_host_relents():
    party = StoredParty("Ada", "Ben")
    party.lead("next")
    party.guess("Ada")
    party.lead("remove", seat=1)
    assert party.state.phase == "reveal"
    fragment = party.client("Ben").get(f"/parties/{party.code}/fragment/").text
    assert "removed you" in fragment
    assert "stone" not in fragment
    with refused("removed_from_party"):
        party.join("Ben")
    party.lead("readmit", seat=1)
    assert "Watch the big screen." in party.page("Ben")


def test_a_locked_room_hides_its_code_and_takes_nobody_new():
    party = StoredParty("Ada")
    assert "join-code" not in party.lead("adjust", locked=True)
    assert "has locked" in Client().post(party.url, {"nickname": "Kim"}).text
    assert not User.objects.filter(is_guest=True).exists()
    assert "You’re in!" in party.page("Ada")
    party.lead("adjust", locked=False)
    party.join("Ben")


@pytest.mark.parametrize(
    "action",
    [{"type": "remove", "seat": 1}, {"type": "remove", "seat": -1}, {"type": "join", "seat": 1}],
)
def test_a_control_that_makes_no_sense_is_refused(action):
    assert StoredParty("Ada").send(HOST, action).status_code == 400


def test_a_party_is_in_no_list_of_matches():
    party = StoredParty("Ada", "Ben")
    party.lead("next")
    assert "In progress" not in (page := party.client("Ada").get("/matches/").text)
    assert party.code not in page
    assert list(registry.sections["matches"](account("Ada"))) == []


def test_a_party_is_deleted_a_week_after_its_last_round(clock):
    played, _never_started = StoredParty("Ada"), StoredParty("Ada")
    clock.wait(days=2)
    played.lead("next")
    left = []
    for days in (4, 2, 2):
        clock.wait(days=days)
        sweep_parties()
        left.append(Match.objects.count())
    assert left == [2, 1, 0]


def test_a_host_has_only_so_many_parties(monkeypatch):
    monkeypatch.setattr(hosting, "MAX_PARTIES", 1)
    first = StoredParty("Ada")
    with pytest.raises(Refused, match="too_many_parties"):
        StoredParty()
    first.client(HOST).post(f"/parties/{first.code}/leave/")
    assert "no party with this code" in first.page("Ada")
    StoredParty()


def test_an_open_page_is_told_that_the_party_is_closed_only_once_it_is():
    party = StoredParty("Ada")
    path, closed = f"{Party.objects.get().get_absolute_url()}?was_inside", "has been closed"
    assert closed not in party.client("Ada").get(path, follow=True).text
    hosting.close(party.code)
    assert closed in party.client("Ada").get(path, follow=True).text


def test_a_players_answers_are_exported_and_deleting_takes_them_out():
    party = StoredParty("Ada", "Ben")
    party.lead("next")
    party.guess("Ada", "ZZZ")
    [record] = registry.sections["parties_joined"](account("Ada"))
    assert [answer["action"]["word"] for answer in record["answers"]] == ["ZZZ"]
    delete_player(account("Ada"))
    assert party.state.present == [1]
    delete_player(account(HOST))
    assert not Match.objects.exists()


def test_a_guest_who_logs_in_keeps_their_seat_and_their_party_but_never_has_two_roles():
    party = StoredParty("Ada")
    guests = [User.objects.create_guest(nickname=f"Kim {number}") for number in range(3)]
    for guest in guests:
        playing.join(party.row, guest)
    own = hosting.create(guests[0], "en", {})
    for guest, name in zip(guests, ("Ben", "Ada", HOST), strict=True):
        merge_guest(guest, account(name))
    assert party.state.present == [0, 1]
    assert "You’re in!" in party.page("Ben")
    assert Party.objects.get(match=own).host == account("Ben")
