from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.guests.newcomers import NEW_FOR
from accounts.models import User
from puzzles.models import Attempt
from tests.accounts.pages import sign_up, text
from tests.puzzles.play.views.pages import act, card, guess, send, submission, url_of
from tests.support.bad_requests import BAD_BODIES, BAD_TRAY_ACTIONS
from tests.support.browsers import twin_of, visitor_at
from tests.support.matches import CAT, DOG

HINT = {"type": "hint"}


@pytest.fixture
def guests_join_now(monkeypatch):
    """The field's default holds the real clock."""
    monkeypatch.setattr(User._meta.get_field("date_joined"), "get_default", timezone.now)


def test_the_first_action_makes_a_guest_whose_progress_is_kept(client, towers):
    assert "CAT fits: +3." in text(act(client, towers, guess("cat")))
    assert User.objects.get().is_guest
    assert card(client, towers).score == 3


def test_a_wrong_guess_is_answered_with_its_cause(client, towers):
    assert "Wrong colour at stone 1" in text(act(client, towers, guess("HAT")))


def test_a_retry_costs_one_hint_and_a_stale_tab_none(client, towers):
    request = submission(client, towers, HINT)
    assert [send(client, towers, request).status_code for _ in range(2)] == [200, 200]
    assert send(client, towers, request | {"request_id": "other"}).status_code == 409
    assert card(client, towers).view["hint"] == "C"


def test_a_finished_puzzle_takes_no_more_actions(client, tray):
    act(client, tray, {"type": "pass"})
    assert act(client, tray, CAT).json()["message"] == "You have finished this puzzle."


@pytest.mark.parametrize(("body", "status", "cause"), BAD_BODIES)
def test_a_bad_request_names_the_cause_and_makes_no_guest(client, tray, body, status, cause):
    answer = send(client, tray, body)
    assert answer.status_code == status
    assert cause in answer.json()["message"]
    assert not User.objects.exists()


@pytest.mark.parametrize(("action", "status", "cause"), BAD_TRAY_ACTIONS)
def test_a_bad_action_names_the_cause_and_starts_no_run(client, tray, action, status, cause):
    answer = act(client, tray, action)
    assert answer.status_code == status
    assert cause in answer.json()["message"]
    assert not Attempt.objects.filter(seq__gt=0).exists()


def test_signing_up_keeps_a_guests_puzzles(client, towers, tray):
    act(client, towers, guess("CAT"))
    act(client, tray, CAT)
    sign_up(client, username="Kim")
    act(client, tray, DOG)
    assert User.objects.get().username == "Kim"
    assert (card(client, towers).score, card(client, tray).score) == (3, 7)


def test_a_first_action_whose_answer_was_lost_makes_one_guest(towers, guests_join_now):
    client = visitor_at(url_of(towers))
    request = submission(client, towers, HINT)
    send(twin_of(client), towers, request)
    assert "riddlestack_session" in send(client, towers, request).cookies
    assert (User.objects.count(), Attempt.objects.get().seq) == (1, 1)


def test_a_reload_after_a_lost_answer_finds_the_guest_too(towers, guests_join_now):
    client = visitor_at(url_of(towers))
    act(twin_of(client), towers, guess("CAT"))
    assert card(client, towers).score == 3
    assert card(visitor_at(url_of(towers)), towers).score == 0


@pytest.mark.parametrize("reason", ["old", "barred"])
def test_only_a_new_guest_is_found_without_their_session(towers, guests_join_now, reason):
    client = visitor_at(url_of(towers))
    act(twin_of(client), towers, guess("CAT"))
    long_ago = timezone.now() - NEW_FOR - timedelta(seconds=1)
    User.objects.update(**({"date_joined": long_ago} if reason == "old" else {"is_active": False}))
    assert card(client, towers).score == 0
    assert act(client, towers, HINT).status_code == 200
    assert User.objects.count() == 2


def test_whoever_plays_after_a_log_out_is_a_new_guest(towers, guests_join_now):
    client = visitor_at(url_of(towers))
    act(client, towers, guess("CAT"))
    sign_up(client)
    client.post("/accounts/logout/")
    assert card(client, towers).score == 0
