import json
from dataclasses import replace
from datetime import UTC, datetime, time, timedelta
from uuid import uuid4

import pytest
from django.core.management import call_command

from accounts.guests.merging import merge_guest
from accounts.models import User
from games.api import tokens
from games.kit.errors import Stale
from games.rules.code_stack.actions import GuessWord
from games.rules.stack_spell.actions import Pass
from puzzles.models import Attempt
from puzzles.play import attempts, leaderboards
from puzzles.rules.thread import NameThread, ShowThread, ThreadName
from tests.puzzles.samples import MONDAY, WORDS, play, stored, towers_of, tray_of
from tests.support.matches import StoredMatch

NOON = datetime.combine(MONDAY, time(12), UTC)
API = f"/api/v1/puzzles/en/{MONDAY}/towers"


@pytest.fixture
def puzzle(db, set_clock):
    set_clock(NOON)
    rules = towers_of()
    solutions = replace(rules.solutions, thread=ThreadName("COSY", "Cosy"))
    return stored(replace(rules, solutions=solutions))


@pytest.fixture
def api(client, player):
    headers = {"Authorization": f"Bearer {tokens.issue(player, 'thread')}"}

    def call(word=None, request_id=None):
        if word is None:
            return client.get(API, headers=headers).json()
        body = {"word": word, "request_id": request_id or uuid4().hex}
        return client.post(f"{API}/thread", body, "application/json", headers=headers).json()

    return call


def finish(puzzle, user, *words):
    play(puzzle, user, *map(GuessWord, words or WORDS))


def send(puzzle, user, action, prompt_id=None, today=MONDAY):
    return attempts.act(
        puzzle, user, prompt_id=prompt_id, request_id=uuid4().hex, action=action, today=today
    )


def test_the_thread_comes_after_the_run_and_a_repeat_costs_no_try(puzzle, player, api):
    assert (api()["thread"], api("cosy")["code"]) == (None, "thread_not_yet")
    finish(puzzle, player)
    tower = ["green", "black", "pink", "Y"]
    assert api()["thread"] == {"tower": tower, "tries_left": 3, "star": False, "word": None}
    assert api("Cory", "once") == api("Cory", "once")
    assert "cosy" not in json.dumps(api()).lower()
    won = api(" cosy ")
    assert won["thread"] == {"tower": tower, "tries_left": 1, "star": True, "word": "COSY"}
    assert (won["status"], won["score"], api("cosy")["code"]) == ("finished", 25, "thread_over")


def test_an_open_thread_stays_above_the_matches_on_today(puzzle):
    match = StoredMatch()
    mover, browser = match.seats[match.state.turn].user, match.client(match.state.turn)
    finish(puzzle, mover)
    play(stored(tray_of("CAT")), mover, Pass())
    assert "matches-first" not in browser.get("/").text
    send(puzzle, mover, ShowThread())
    assert "matches-first" in browser.get("/").text


def test_three_wrong_tries_show_the_word_without_a_star(puzzle, player, api):
    finish(puzzle, player)
    assert api("c0sy")["code"] == "not_letters"
    *_, last = (api(word)["thread"] for word in ("cory", "anty", "bosy"))
    assert (last["tries_left"], last["star"], last["word"]) == (0, False, "COSY")


def test_a_day_from_before_threads_has_none(db, set_clock, player, api):
    set_clock(NOON)
    finish(stored(towers_of()), player)
    assert (api()["thread"], api("cosy")["code"]) == (None, "no_thread")


def test_a_second_tab_cannot_spend_a_try_that_it_has_not_seen(puzzle, player):
    finish(puzzle, player)
    send(puzzle, player, NameThread("cory"), "thread-3")
    with pytest.raises(Stale):
        send(puzzle, player, ShowThread(), "thread-3")


def test_a_thread_named_days_later_leaves_the_run_on_time(puzzle, player, set_clock):
    finish(puzzle, player)
    set_clock(NOON + timedelta(days=5))
    send(puzzle, player, NameThread("cosy"), today=MONDAY + timedelta(days=5))
    run = Attempt.objects.get()
    assert (run.starred, run.on_time, run.finished_at, run.tie_break) == (True, True, NOON, 0)


def test_ties_go_by_the_star_and_then_by_time(puzzle, player):
    slow = User.objects.create_user("slow")
    finish(puzzle, player)
    finish(puzzle, slow)
    slow.attempts.update(tie_break=99_000)
    assert [row.name for row in leaderboards.daily("en", "towers", MONDAY, None).top] == [
        "ada",
        "slow",
    ]
    send(puzzle, slow, NameThread("cosy"))
    top = leaderboards.daily("en", "towers", MONDAY, None).top
    assert [(row.rank, row.name, row.stars) for row in top] == [(1, "slow", 1), (2, "ada", 0)]


def test_a_guests_star_is_kept_though_their_run_is_not(puzzle, player, set_clock):
    guest = User.objects.create(username="guest:1", is_guest=True)
    finish(puzzle, player)
    set_clock(NOON + timedelta(minutes=5))
    finish(puzzle, guest)
    send(puzzle, guest, NameThread("cosy"))
    merge_guest(guest, player)
    assert (Attempt.objects.get().starred, attempts.look(puzzle, player).thread.star) == (
        True,
        True,
    )


def test_the_page_shows_the_intended_word_and_keeps_the_note_until_the_end(puzzle, player, client):
    puzzle.note = "It was cosy."
    puzzle.save()
    client.force_login(player)
    url = f"/daily/en/{MONDAY}/towers/"
    finish(puzzle, player, "bar")
    assert "The thread’s word is CAT" in client.get(url).text
    finish(puzzle, player, *WORDS[1:])
    page = client.get(url).text
    assert ("3 tries for the star" in page, "cosy" in page.lower()) == (True, False)
    send(puzzle, player, ShowThread())
    page = client.get(url).text
    assert ("It was cosy." in page, "⭐" in page) == (True, False)


def test_the_export_has_the_words_and_the_thread(puzzle, capsys):
    call_command("export_puzzles", "--from", str(MONDAY), "--days", "1")
    exported = json.loads(capsys.readouterr().out)
    assert (exported["words"], exported["thread"]) == (list(WORDS), "COSY")
