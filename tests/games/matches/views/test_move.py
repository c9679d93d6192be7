import asyncio

import pytest
from channels.layers import get_channel_layer
from django.test import Client

from accounts.models import User
from games.matches.sockets import broadcast
from tests.accounts.pages import text
from tests.support.bad_requests import BAD_BODIES, BAD_TRAY_ACTIONS
from tests.support.matches import (
    CAT,
    DOG,
    PASS,
    StoredMatch,
    account,
    client_of,
    duel_with_sealed_towers,
    known_tray_match,
    post_json,
    stored_rows,
)

pytestmark = pytest.mark.django_db


@pytest.fixture
def match():
    return known_tray_match()


def assert_refused(send, status, cause):
    before = stored_rows()
    answer = send()
    assert answer.status_code == status
    assert cause in answer.json()["message"]
    assert stored_rows() == before


def test_a_move_is_stored_and_answered_with_the_new_table(match):
    assert "You played CAT for 3." in text(match.post(0, CAT))
    assert match.actions == ["word"]
    assert [(seat.score, seat.awaited) for seat in match.seats] == [(3, False), (0, True)]


def test_the_same_request_again_succeeds_and_changes_nothing(match):
    request = match.submission(0, CAT)
    match.send(0, request)
    match.act(1, DOG)
    match.client(0).get(match.url())  # Or the answer would count as having seen the news.
    before = stored_rows()
    assert match.send(0, request).status_code == 200
    assert stored_rows() == before


def test_two_players_may_pick_the_same_request_id(match):
    match.post(0, CAT, request_id="1")
    match.post(1, DOG, request_id="1")
    assert match.actions == ["word", "word"]


def test_a_refused_request_does_not_use_up_its_id(match):
    match.post(0, DOG, request_id="1")
    match.post(0, CAT, request_id="1")
    assert match.actions == ["word"]


def test_a_stale_tab_plays_nothing(match):
    stale = match.submission(0, PASS)
    match.act(0, CAT)
    match.act(1, DOG)
    assert_refused(lambda: match.send(0, stale), 409, "has moved on")


@pytest.mark.parametrize("prompt_id", [None, "", "\0", "1-1"])
def test_a_move_must_name_its_prompt(match, prompt_id):
    assert_refused(lambda: match.post(0, CAT, prompt_id=prompt_id), 409, "has moved on")


def test_a_move_out_of_turn_is_refused(match):
    assert_refused(lambda: match.send(1, match.submission(0, CAT)), 409, "not your turn")


def test_an_action_for_another_prompt_is_refused(match):
    assert_refused(lambda: match.post(0, {"type": "accept"}), 422, "right now")


def test_a_move_before_the_start_is_refused():
    match = StoredMatch(seated=1)
    assert_refused(lambda: match.post(0, PASS), 422, "not started")


@pytest.mark.parametrize("spectator", [Client, lambda: client_of(account("Zoe"))])
def test_a_spectator_cannot_move_and_becomes_no_guest(match, spectator):
    url, request = match.url("match_actions"), match.submission(0, CAT)
    assert_refused(lambda: post_json(spectator(), url, request), 403, "not playing")
    assert not User.objects.filter(is_guest=True).exists()


@pytest.mark.parametrize(("body", "status", "cause"), BAD_BODIES)
def test_a_bad_request_names_the_cause(match, body, status, cause):
    assert_refused(lambda: match.send(0, body), status, cause)


@pytest.mark.parametrize(("action", "status", "cause"), BAD_TRAY_ACTIONS)
def test_a_bad_action_names_the_cause(match, action, status, cause):
    assert_refused(lambda: match.post(0, action), status, cause)


def test_a_form_in_place_of_json_is_refused(match):
    client = Client(enforce_csrf_checks=True)
    client.force_login(match.users[0])
    form = {"csrfmiddlewaretoken": client.get(match.url()).cookies["riddlestack_csrf"].value}
    assert_refused(lambda: client.post(match.url("match_actions"), form), 400, "not be read")


def test_a_refusal_speaks_the_players_language(match):
    User.objects.update(interface_language="de")
    assert_refused(lambda: match.post(1, PASS), 409, "nicht")


def test_a_wrong_guess_is_a_move_that_keeps_its_prompt():
    match = duel_with_sealed_towers()
    match.act(0, {"type": "open"})
    prompt = match.state.table.prompt_for(0)
    assert match.post(0, {"type": "guess", "word": "HOUSE"}).status_code == 200
    assert (match.actions[-1], match.state.table.prompt_for(0)) == ("guess", prompt)


async def dead(*_):
    raise ConnectionError


async def frozen(*_):
    await asyncio.Event().wait()


@pytest.mark.parametrize("group_send", [dead, frozen])
def test_a_failing_channel_layer_never_fails_a_move(
    transactional_db, match, monkeypatch, caplog, group_send
):
    monkeypatch.setattr(get_channel_layer(), "group_send", group_send, raising=False)
    monkeypatch.setattr(broadcast, "SEND_TIMEOUT_SECONDS", 0.01)
    assert match.post(0, CAT).status_code == 200
    assert match.actions == ["word"]
    assert "Could not announce" in caplog.text
