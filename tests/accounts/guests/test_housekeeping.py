from django.contrib.sessions.models import Session

from accounts.models import User
from accounts.tasks import tidy_up
from games.lobby import waiting_room
from games.rules.stack_spell.actions import Pass
from tests.puzzles.samples import play, stored, tray_of


def test_only_old_guests_who_did_nothing_are_cleared(account, clock):
    idle, puzzler, host, new = (User.objects.create_guest() for _ in range(4))
    play(stored(tray_of()), puzzler, Pass())
    waiting_room.create(host, waiting_room.Setup("duel", "en", 2))
    clock.wait(days=8)
    User.objects.filter(pk=new.pk).update(date_joined=clock.now)
    tidy_up()
    assert set(User.objects.all()) == {account, puzzler, host, new}
    assert not User.objects.filter(pk=idle.pk).exists()


def test_a_session_is_cleared_once_it_has_expired(client, account, clock):
    client.force_login(account)
    tidy_up()
    assert Session.objects.exists()
    clock.wait(days=366)
    tidy_up()
    assert not Session.objects.exists()


def test_a_large_site_is_cleared_a_share_each_hour(account, clock, monkeypatch):
    monkeypatch.setattr("accounts.guests.housekeeping.PLAYERS_PER_RUN", 2)
    for _ in range(4):
        User.objects.create_guest()
    newest = User.objects.create_user("Zoe")
    clock.wait(days=8)
    tidy_up()
    assert User.objects.filter(is_guest=True).count() in (2, 3)
    for _ in range(2):
        clock.wait(hours=1)
        tidy_up()
    assert set(User.objects.all()) == {account, newest}
