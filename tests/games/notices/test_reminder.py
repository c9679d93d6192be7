from datetime import timedelta

import pytest
from django.utils import timezone

from games.notices import inbox
from puzzles.rules.towers import Hint
from puzzles.tasks import remind
from tests.puzzles.samples import play, stored, towers_of
from tests.support.matches import account, client_of


@pytest.fixture
def ben(smtp, clock):
    """Asked at seven for a mail at nine, which it now is."""
    user, now = account("Ben"), timezone.localtime()
    clock.wait(seconds=(now.replace(hour=7, minute=0) + timedelta(days=1) - now).total_seconds())
    choices = {"reminder": ["mail"], "mail_pace": "daily", "reminder_hour": 9}
    client_of(user).post("/notices/settings/", choices)
    remind()
    assert not user.notices.exists()
    clock.wait(hours=2)
    return user


def test_one_reminder_comes_at_the_players_hour_each_day(ben, smtp, clock, later):
    for _ in range(2):
        remind()
        later()
    assert (len(smtp.mails), list(inbox.listed(ben))) == (1, [])
    clock.wait(days=1)
    remind()
    later()
    assert len(smtp.mails) == 2


@pytest.mark.parametrize("is_raised", [False, True])
def test_none_comes_once_they_have_played(ben, smtp, later, is_raised):
    if is_raised:
        remind()
    play(stored(towers_of(), timezone.localdate()), ben, Hint())
    remind()
    later()
    assert smtp.mails == []


def test_none_comes_hours_late_after_an_outage(ben, clock):
    clock.wait(hours=3)
    remind()
    assert not ben.notices.exists()


def test_a_player_whom_nothing_can_reach_is_told_so(db, client):
    page = client.post("/notices/settings/", {"reminder_hour": 8}, follow=True)
    assert "No reminder can reach you" in page.text


def test_a_guest_is_reminded_by_push(push_service, client, clock, later):
    now = timezone.localtime()
    clock.wait(seconds=(now.replace(hour=9, minute=0) + timedelta(days=1) - now).total_seconds())
    client.post("/notices/settings/", {"reminder": ["push"], "reminder_hour": 9})
    assert client.post("/notices/push/on/", push_service.subscription()).status_code == 204
    for _ in range(2):
        remind()
        later()
    [message] = push_service.messages
    assert (message["title"], message["path"]) == ("Today’s puzzles are ready", "/")
