import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from accounts.guests.merging import merge_guest
from accounts.models import User
from games.chat import messages
from games.lobby import waiting_room
from games.models.chat import ChatMessage, ChatReport
from games.social import relations
from tests.games.chat.talking import read, report, say
from tests.support.matches import RESIGN, StoredMatch, account, client_of, post_json

pytestmark = pytest.mark.django_db


@pytest.fixture
def match():
    return StoredMatch()


def test_both_players_read_a_message_and_it_stays_text(match):
    say(match, 0, " <b>Good\n\u202e luck\0</b> 👩‍🚀 ")
    for seat in (0, 1):
        assert "&lt;b&gt;Good luck&lt;/b&gt; 👩‍🚀" in read(match, seat)


def test_spectators_neither_read_nor_write(match):
    say(match, 0, "Between us")
    assert "<match-chat" in match.client(1).get(match.url()).text
    for client in (Client(), client_of(account("Zed"))):
        assert "<match-chat" not in client.get(match.url()).text
        assert client.get(match.url("chat")).content == b""
        body = {"text": "Hi", "request_id": "1"}
        assert post_json(client, match.url("chat_say"), body).status_code == 404


@pytest.mark.parametrize(
    "setup",
    [
        waiting_room.Setup("solo", "en", 1),
        waiting_room.Setup("stack_spell", "en", 2, bots="beginner"),
    ],
    ids=["practice", "bots"],
)
def test_a_player_without_human_company_has_no_chat(setup):
    ada = account("Ada")
    alone = waiting_room.create(ada, setup)
    assert messages.seat_in_chat(alone.pk, ada) is None
    assert "<match-chat" not in client_of(ada).get(alone.get_absolute_url()).text


def test_it_opens_at_the_start_and_closes_a_day_after_the_end(clock):
    match = StoredMatch(seats=3, seated=2)
    assert say(match, 0, "Early").status_code == 404
    waiting_room.start_early(match.id, match.users[0])
    match.act(0, RESIGN)
    clock.wait(hours=23)
    assert say(match, 0, "Good game").status_code == 200
    clock.wait(hours=2)
    assert say(match, 0, "Late").json()["code"] == "chat_closed"
    assert "Good game" in read(match, 1)
    assert "chat-form" not in read(match, 1)


def test_a_request_sent_twice_is_one_message(match):
    assert [say(match, 0, "Hi", "same").status_code for _ in range(2)] == [200, 200]
    assert ChatMessage.objects.count() == 1


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"text": " \0\ud800", "request_id": "1"}, "Write something first."),
        ({"text": ["Hi"], "request_id": "1"}, "Write something first."),
        ({"text": "x" * 301, "request_id": "1"}, "at most 300 characters"),
        ({"text": "Hi"}, "could not be read"),
        (b"[", "could not be read"),
        ([], "could not be read"),
    ],
)
def test_bad_input_names_its_cause(match, body, cause):
    assert cause in post_json(match.client(0), match.url("chat_say"), body).json()["message"]
    assert not ChatMessage.objects.exists()


def test_a_flood_is_stopped_for_its_sender_alone(match):
    assert [say(match, 0, "Hi").status_code for _ in range(11)] == [200] * 10 + [429]
    assert say(match, 1, "Calm down").status_code == 200


def test_a_seat_has_only_so_many_messages(match, monkeypatch):
    monkeypatch.setattr(messages, "MAX_MESSAGES", 1)
    say(match, 0, "One")
    assert say(match, 0, "Two").json()["code"] == "chat_full"


def test_muting_hides_the_chat_until_it_is_undone_and_tells_nobody(match):
    say(match, 0, "Chatter")
    assert "Chatter" not in match.client(1).post(match.url("chat_mute")).text
    assert "Chatter" not in read(match, 1)
    assert "muted this chat" not in read(match, 0)
    assert "Chatter" in match.client(1).post(match.url("chat_unmute")).text


def test_a_block_folds_messages_for_the_blocker_alone_who_can_still_report_them():
    match = StoredMatch(seats=3)
    say(match, 0, "First")
    say(match, 1, "Second")
    match.client(0).post(reverse("block_seat", args=[match.id, 1]))
    assert all("First" in read(match, seat) for seat in range(3))
    assert [read(match, seat).count('class="folded"') for seat in range(3)] == [1, 0, 0]
    assert "Running matches go on" in read(match, 0)
    assert "Reported" in report(match, 0, "Second").text
    assert "folded-" not in match.client(0).post(reverse("unblock_seat", args=[match.id, 1])).text


def test_the_blocked_player_sees_no_change(match):
    say(match, 0, "First")
    before = read(match, 1)
    relations.block(*match.users)
    assert read(match, 1) == before


def test_a_guest_is_blocked_from_the_match_and_signing_up_does_not_end_it():
    match, guest = StoredMatch(seated=1), User.objects.create_guest(nickname="Kim")
    waiting_room.join(match.id, guest, match.invite)
    ada = match.client(0)
    ada.post(reverse("block_seat", args=[match.id, 1]))
    assert "<bdi>Kim</bdi>" in ada.get(reverse("search_players")).text
    merge_guest(guest, zed := account("Zed"))
    assert relations.kept_from(match.users[0]) == {zed.pk}
    ada.post(reverse("unblock", args=[zed.pk]))
    assert relations.kept_from(match.users[0]) == set()


def test_a_message_repeated_after_the_chat_has_closed_still_succeeds(match, clock):
    say(match, 0, "Bye", "same")
    match.act(0, RESIGN)
    clock.wait(days=2)
    assert say(match, 0, "Bye", "same").status_code == 200


def test_only_someone_elses_message_in_this_match_can_be_reported(match):
    say(match, 0, "Rude")
    assert report(match, 0, "Rude").status_code == 404
    assert report(StoredMatch(), 1, "Rude").status_code == 404
    for _ in range(2):
        assert "Reported" in report(match, 1, "Rude").text
    assert ChatReport.objects.count() == 1


def test_a_guest_is_marked_until_they_sign_up():
    match, guest = StoredMatch(seated=1), User.objects.create_guest(nickname="Kim")
    waiting_room.join(match.id, guest, match.invite)
    messages.say(guest.seats.get(), "Hello", "1")
    assert "guest-mark" in read(match, 0)
    merge_guest(guest, account("Zed"))
    assert "<bdi>Kim</bdi></b>" in read(match, 0)


def test_moves_and_the_match_page_never_touch_the_chat(match):
    say(match, 0, "Hi")
    with CaptureQueriesContext(connection) as queries:
        match.client(0).get(match.url())
        match.client(0).get(match.url("match_fragment"))
        assert match.post(0, RESIGN).status_code == 200
    assert not [query for query in queries if "games_chat" in query["sql"]]
