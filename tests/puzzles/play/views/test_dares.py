import re

import pytest
from django.test import Client

from accounts.models import User
from games.api import tokens
from games.social.relations import block
from tests.accounts.pages import text
from tests.puzzles.play.views.pages import act, guess, submission, url_of
from tests.puzzles.samples import WORDS
from tests.support.matches import account, client_of, post_json


@pytest.fixture
def query(client, ada, towers, tray):
    """Of the link that Ada shares."""
    *_, page = (act(client, towers, guess(word)) for word in WORDS)
    return re.search(r"\?from=[^<]+", page.text)[0]


def give_up(friend, towers, query=""):
    body = submission(friend, towers, {"type": "give_up"})
    return post_json(friend, url_of(towers, "actions/") + query, body)


def test_a_guest_reads_the_score_plays_and_both_see_both_runs(client, ada, towers, query):
    friend = Client()
    page = friend.get(url_of(towers) + query)
    assert "ada scored 25 in 0:00" in text(page)
    assert f"actions/{query}" in page.text
    assert not any(word in page.text.upper() for word in WORDS[2:])
    give_up(friend, towers, query)
    assert not ada.notices.exists()
    *_, page = (give_up(friend, towers) for _ in range(4))  # As from Today, without the link.
    assert [run.score for run in page.context["outcome"].runs] == [25, 0]
    told = text(client.get("/notices/"))
    assert ("A friend took up your challenge" in told, "0 to your 25" in told) == (True, True)
    assert "⬜⬜⬜⬜⬜" in client.get(url_of(towers)).text
    assert ada.notices.count() == 1


def test_a_link_shows_nothing_if_it_is_forged_for_another_puzzle_or_blocked(
    ada, towers, tray, query
):
    friend, ben = Client(), User.objects.create_user("ben")
    assert "scored" not in text(friend.get(url_of(towers) + query[:-2]))
    assert "ada scored" not in text(friend.get(url_of(tray) + query))
    friend.force_login(ben)
    block(ada, ben)
    assert "ada scored" not in text(friend.get(url_of(towers) + query))
    for _ in range(5):
        give_up(friend, towers, query)
    assert not ada.notices.exists()


def test_a_friend_who_had_finished_answers_by_opening_the_link(client, ada, towers, query):
    friend = Client()
    for _ in range(5):
        give_up(friend, towers)
    assert not ada.notices.exists()
    for _ in range(2):
        friend.get(url_of(towers) + query)
    assert ada.notices.count() == 1
    assert [run.score for run in client.get(url_of(towers)).context["outcome"].runs] == [25, 0]


def test_the_sender_is_told_of_a_run_that_ends_through_the_api(ada, towers, query):
    ben = account("ben")
    friend = client_of(ben)
    for _ in range(4):
        give_up(friend, towers, query)
    Client(headers={"Authorization": f"Bearer {tokens.issue(ben, 'test')}"}).post(
        f"/api/v1/puzzles/en/{towers.date}/towers/actions",
        submission(friend, towers, {"type": "give_up"}),
        content_type="application/json",
    )
    assert ada.notices.count() == 1
