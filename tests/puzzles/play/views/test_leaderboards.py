from datetime import UTC, datetime, timedelta

import pytest

from accounts.models import User
from games.rules.code_stack.actions import GiveUp, GuessWord
from games.rules.stack_spell.actions import Pass
from puzzles.models import Puzzle
from puzzles.play import leaderboards
from tests.puzzles.play.views.pages import count_queries, finished_run
from tests.puzzles.samples import MONDAY, play, stored, towers_of, tray_of

DAY = f"/daily/en/leaderboard/{MONDAY}/"
WEEK = f"{DAY}week/"


def board(client, url):
    return client.get(url).context["boards"][0][1]


def places(board):
    return [(place.rank, place.name, place.score) for place in board.top]


@pytest.mark.parametrize("url", [DAY, WEEK])
def test_score_ranks_first_then_time_and_equals_share_the_place(client, towers, url):
    for name, score, time in [("di", 20, 1), ("cy", 25, 9), ("bo", 25, 9), ("ed", 25, 8)]:
        finished_run(towers, name, score, time)
    assert places(board(client, url)) == [
        (1, "ed", 25),
        (2, "bo", 25),
        (2, "cy", 25),
        (4, "di", 20),
    ]
    assert "on honour" in client.get(url).text


@pytest.mark.parametrize("url", [DAY, WEEK])
def test_only_accounts_that_finished_this_puzzle_on_time_are_listed(client, towers, tray, url):
    finished_run(towers, "listed", 1)
    finished_run(towers, User.objects.create_guest(), 25)
    finished_run(towers, User.objects.create_user("banned", is_active=False), 25)
    finished_run(towers, "late", 25, on_time=False)
    finished_run(towers, "busy", 18, finished_at=None)
    finished_run(tray, "elsewhere", 25)
    finished_run(stored(towers_of(), language="de"), "german", 25)
    assert places(board(client, url)) == [(1, "listed", 1)]
    Puzzle.objects.update(withdrawn=True)
    assert places(board(client, url)) == []


def test_a_week_adds_up_monday_to_sunday(client, ada):
    for offset, score in [(-1, 1), (0, 2), (6, 4), (7, 8)]:
        finished_run(stored(towers_of(), MONDAY + timedelta(offset)), ada, score)
    (place,) = board(client, WEEK).top
    assert (place.score, place.days) == (6, 2)


def test_a_player_below_the_top_still_sees_their_place(client, towers, ada):
    for number in range(22):
        finished_run(towers, f"player{number}", 25, number)
    finished_run(towers, ada, 25, 21)
    found = board(client, DAY)
    assert (len(found.top), found.players, found.own.rank) == (10, 23, 22)
    assert 'data-rank="22"' in client.get(DAY).text


@pytest.mark.parametrize("ranking", [leaderboards.daily, leaderboards.weekly])
def test_a_board_can_be_narrowed_to_some_players(towers, ada, ranking):
    finished_run(towers, "bo", 25)
    finished_run(towers, ada, 3)
    found = ranking("en", "towers", MONDAY, ada, among=User.objects.filter(username="ada"))
    assert (places(found), found.own.rank) == ([(1, "ada", 3)], 1)


@pytest.mark.parametrize(
    ("now", "has_played", "shown"),
    [
        (datetime(2027, 1, 5, 11, 59, tzinfo=UTC), True, False),
        (datetime(2027, 1, 5, 12, tzinfo=UTC), True, True),
        (datetime(2027, 1, 5, 12, tzinfo=UTC), False, False),
    ],
)
def test_words_show_only_when_they_spoil_nothing(
    client, towers, ada, monkeypatch, now, has_played, shown
):
    play(towers, User.objects.create_user("bo"), GiveUp(), GuessWord("LAMP"), *[GiveUp()] * 3)
    play(towers, ada, *[GiveUp()] * (5 if has_played else 1))
    monkeypatch.setattr("django.utils.timezone.now", lambda: now)
    assert ("lamp" in client.get(DAY).text.lower()) == shown


def test_another_players_offensive_word_is_not_repeated(client, ada):
    rules, last_week = tray_of("FAG"), MONDAY - timedelta(7)
    tray = stored(rules, last_week)
    play(tray, User.objects.create_user("bo"), *rules.perfect_run())
    play(tray, ada, Pass())
    page = client.get(f"/daily/en/leaderboard/{last_week}/").text
    assert "•••" in page
    assert ">fag<" not in page.lower()


@pytest.mark.parametrize("period", ["", "week/"])
def test_ten_times_the_players_take_no_more_queries(client, ada, period):
    day = MONDAY - timedelta(7)
    puzzles = [stored(towers_of(), day), stored(tray_of(), day)]

    def queries_after(users):
        for user in users:
            for puzzle in puzzles:
                finished_run(puzzle, user, 5)
        return count_queries(client, f"/daily/en/leaderboard/{day}/{period}")

    others = [User.objects.create_user(f"player{number}") for number in range(29)]
    assert queries_after([ada, *others[:2]]) == queries_after(others[2:])
