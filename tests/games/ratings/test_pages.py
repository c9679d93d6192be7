import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.login.suspension import suspend
from accounts.models import User
from games.models.rating import Rating, Result
from games.models.relation import Follow
from games.ratings import leaderboards
from games.ratings.ledger import entries
from tests.games.ratings.finished import finished
from tests.puzzles.play.views.pages import count_queries
from tests.support.dictionaries import real_dictionary
from tests.support.matches import CAT, RESIGN, account, client_of, known_tray_match

HISTORY = "/players/Ada/matches/"


def listed(client, **filters):
    return [line.match_id for line in client.get(HISTORY, filters).context["page"].lines]


def established(name, rating, clock):
    user = account(name)
    until = clock.now.replace(day=1, year=clock.now.year + 2)
    Rating.objects.create(
        user=user,
        mode="duel",
        rating=rating,
        deviation=80,
        rated_at=clock.now,
        established_until=until,
    )
    return user


def places(client, **query):
    ranking = client.get("/ratings/duel/", query).context["ranking"]
    return [(place.rank, place.name) for place in ranking.places + ranking.provisional]


def test_a_profile_shows_ratings_record_and_the_viewers_head_to_head(ada, ben, cem):
    last = [finished(ada, ben), finished(ada, ben, rated=False), finished(cem, ada, mode="bluff")][
        -1
    ]
    page = client_of(ben).get("/players/ada/", {"mode": "bluff"})
    assert all(part in page.text for part in ("1662?", "2 won · 0 drawn · 0 lost", "3 matches"))
    assert f"/matches/{last.pk}/review/" in page.text
    assert page.context["charted"].mode == "bluff"
    assert (page.context["head_to_head"].won, page.context["head_to_head"].lost) == (0, 2)


def test_only_active_accounts_have_a_profile(ada, client):
    User.objects.create_user("gone", is_active=False)
    User.objects.create_user("visitor", is_guest=True)
    assert "No finished matches yet" in client.get("/players/Ada/").text
    for name in ("gone", "visitor", "nobody", "gone/matches"):
        assert client.get(f"/players/{name}/").status_code == 404


def test_a_profile_features_the_best_words_once_each(db, client):
    for _ in range(2):
        match = known_tray_match()
        match.act(0, CAT)
        match.act(1, RESIGN)
    entries.rebuild()
    [word] = client.get("/players/Ada/").context["best_words"]
    assert (word.spelling.upper(), word.points, word.source) == (
        "CAT",
        match.seats[0].score,
        match.id,
    )
    assert client.get("/players/Ben/").context["best_words"] == []


def test_a_profile_never_features_an_offensive_word(ada, ben, client):
    assert real_dictionary("en").word("SHIT").offensive
    for word in ("shit", "ship"):
        Result.objects.filter(entry=finished(ada, ben).entry).update(best_word=word, best_points=5)
    assert [one.spelling for one in client.get("/players/Ada/").context["best_words"]] == ["ship"]


def test_the_history_is_filtered_by_mode_opponent_and_result(ada, ben, cem, client):
    won, lost = finished(ada, ben).pk, finished(cem, ada).pk
    second = finished(cem, ada, ben, mode="bluff").pk
    assert listed(client) == [second, lost, won]
    assert listed(client, mode="duel") == [lost, won]
    assert listed(client, outcome="lost") == [second, lost]
    assert listed(client, opponent="ben") == listed(client, opponent="Ben", outcome="won")
    assert listed(client, opponent="Ben", outcome="won", mode="bluff") == [second]
    assert "Place 2 of 3" in client.get(HISTORY).text
    assert "No match fits" in client.get(HISTORY, {"outcome": "drawn"}).text


def test_older_pages_miss_and_repeat_nothing_when_a_match_ends_meanwhile(ada, ben, client):
    keys = [finished(ada, ben, rated=False).pk for _ in range(30)]
    first = client.get(HISTORY).context["page"]
    finished(ada, ben)
    second = client.get(HISTORY, {"before": first.older}).context["page"]
    assert [line.match_id for line in first.lines + second.lines] == keys[::-1]
    assert second.older is None


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ({"opponent": "<b>"}, "No player has the name &lt;b&gt;."),
        ({"opponent": "a\0"}, "Null characters"),
        ({"mode": "chess"}, "chess is not one of"),
        ({"before": "9" * 30}, "less than or equal"),
    ],
)
def test_a_bad_filter_is_explained(ada, client, query, cause):
    page = client.get(HISTORY, query)
    assert (page.status_code, cause in page.text) == (400, True)


def test_a_guests_nickname_stays_text(ada, client):
    finished(ada, User.objects.create_guest(nickname="<i>Kim"), rated=False)
    assert "&lt;i&gt;Kim" in client.get(HISTORY).text


def test_the_leaderboard_ranks_established_ratings_of_active_accounts(db, client, clock):
    for name, rating in [("Eve", 1600), ("Fay", 1600), ("Gus", 1550), ("Hal", 2400)]:
        established(name, rating, clock)
    finished("Ada", "Ben")
    User.objects.filter(username__in=["Hal", "Ben"]).update(is_active=False)
    assert places(client) == [(1, "Eve"), (1, "Fay"), (3, "Gus"), (None, "Ada")]
    assert client.get("/ratings/solo/").status_code == 404


def test_a_place_is_earned_by_play_and_lost_by_a_long_break(ada, client, clock):
    for number in range(10):
        finished(ada, f"rival{number}", ranks=(1, 1))
    assert places(client)[0] == (1, "Ada")
    clock.wait(days=2000)
    assert places(client)[0] == (None, "Ada")


def test_the_leaderboard_narrows_to_the_people_i_follow_and_always_shows_me(db, clock, monkeypatch):
    monkeypatch.setattr(leaderboards, "PLACES_SHOWN", 2)
    *_, gus, ada = (
        established(*one, clock) for one in [("Eve", 9), ("Fay", 8), ("Gus", 7), ("Ada", 6)]
    )
    Follow.objects.create(follower=ada, followed=gus)
    assert places(client_of(ada)) == [(1, "Eve"), (2, "Fay"), (4, "Ada")]
    assert places(client_of(ada), following=1) == [(1, "Gus"), (2, "Ada")]


@pytest.mark.parametrize(
    "url", ["/players/Ada/", HISTORY, f"{HISTORY}?opponent=Ben", "/ratings/duel/?following=1"]
)
def test_more_matches_take_no_more_queries_and_none_is_counted_or_skipped(ada, ben, url):
    client = client_of(ben)
    finished(ada, ben)
    few = count_queries(client, url)
    for number in range(8):
        rival = account(f"rival{number}")
        Follow.objects.create(follower=ben, followed=rival)
        finished(ada, ben, rival, mode=("duel", "bluff")[number % 2])
    assert count_queries(client, url) == few
    with CaptureQueriesContext(connection) as queries:
        client.get(url)
    read = [
        one["sql"]
        for one in queries
        if "games_result" in one["sql"] or "games_encounter" in one["sql"]
    ]
    assert not [sql for sql in read if "COUNT(" in sql or "OFFSET" in sql]


def test_the_best_rating_is_the_top_of_the_chart(client, db):
    finished("Ada", "Ben")
    for number in range(14):
        rival = f"Rival{number % 3}"
        finished(*(("Ada", rival) if number % 2 else (rival, "Ada")))
    rating = account("Ada").ratings.get()
    assert rating.peak < 1662 == max(value for _, value in rating.curve)
    assert "best 1662" in client.get("/players/Ada/").text


def test_a_history_is_filtered_by_a_suspended_opponent(client, db):
    match, _ = finished("Ada", "Ben"), finished("Ada", "Cem")
    suspend(account("Ben"), "Insults")
    page = client.get("/players/Ada/matches/", {"opponent": "Ben"}).context["page"]
    assert [line.match_id for line in page.lines] == [match.pk]
