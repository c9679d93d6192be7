from datetime import UTC, datetime

from django.test import Client

from accounts.models import User
from games.models.relation import Follow
from puzzles.rules.calendar import ONE_DAY
from tests.puzzles.play.views.pages import count_queries, finished_run
from tests.puzzles.samples import CAT, DOG, MONDAY, play, stored, tray_of

PROFILE = "/players/ada/"


def played_days(page):
    return [day.date for week in page.context["weeks"] for day in week if day and day.marks]


def test_the_profile_shows_a_calendar_with_streaks_and_crowns(ada):
    days = [MONDAY - ONE_DAY * ago for ago in (6, 5, 4, 1, 0)]
    for day in days:
        finished_run(stored(tray_of(), day), ada, 41, crowned=day == MONDAY)
    page = Client().get(PROFILE)
    streaks, totals = page.context["streaks"], page.context["totals"]
    assert (streaks.current, streaks.longest, totals.crowns, totals.finished) == (2, 3, 1, 5)
    assert played_days(page) == days[3:]
    assert "41 of 59" in page.text
    assert played_days(Client().get(PROFILE, {"month": "2026-12"})) == days[:3]


def test_a_month_without_puzzles_gives_the_nearest(ada, tray, client):
    finished_run(tray, ada, 41)
    shown = [
        client.get(PROFILE, {"month": one}).context["month"] for one in ("0001-01", "9999-12", "x")
    ]
    assert [f"{month:%Y-%m}" for month in shown] == ["2026-12", "2027-01", "2027-01"]


def test_others_see_my_words_only_once_the_date_has_ended_everywhere(
    ada, tray, client, monkeypatch
):
    play(tray, ada, CAT, DOG)
    assert ">dog<" in client.get(PROFILE).text.lower()
    for hour, shown in [(11, False), (12, True)]:
        now = datetime(2027, 1, 5, hour, tzinfo=UTC)
        monkeypatch.setattr("django.utils.timezone.now", lambda now=now: now)
        assert (">dog<" in Client().get(PROFILE).text.lower()) == shown


def test_more_days_take_no_more_queries(ada, tray, client):
    play(tray, ada, CAT, DOG)
    few = count_queries(client, PROFILE)
    for ago in range(1, 6):
        play(stored(tray_of(), MONDAY - ONE_DAY * ago), ada, CAT, DOG)
    assert count_queries(client, PROFILE) == few


def test_the_daily_leaderboards_narrow_to_the_people_i_follow(ada, tray, client):
    for user, score in [("ben", 50), ("cem", 45), (ada, 40)]:
        finished_run(tray, user, score)
    Follow.objects.create(follower=ada, followed=User.objects.get(username="cem"))
    for period in ("", "week/"):
        page = client.get(f"/daily/en/leaderboard/{MONDAY}/{period}", {"following": 1})
        _, board, _ = page.context["boards"][1]
        assert [(place.rank, place.name) for place in board.top] == [(1, "cem"), (2, "ada")]
        assert f'{MONDAY - ONE_DAY}/{period}?following=1"' in page.text
        assert 'href="/players/cem/"' in page.text
