import pytest
from allauth.account.models import EmailAddress
from django.apps import apps
from django.contrib.admin.models import CHANGE, LogEntry
from django.core.management import call_command
from django.urls import reverse

from accounts.models import User
from accounts.privacy.deletion import delete_player
from accounts.privacy.registry import keys_to_user, registry
from games.api import tokens
from games.lobby import challenges, waiting_room
from games.models import Status
from games.social import relations
from puzzles.models import Attempt
from tests.accounts.pages import PASSWORD, logged_in, sign_up, text
from tests.games.chat.talking import report, say
from tests.games.ratings.finished import figures, under_way
from tests.puzzles.samples import CAT, play, stored, tray_of
from tests.support import replays
from tests.support.matches import StoredMatch, client_of
from tests.support.matches import account as player

pytestmark = pytest.mark.django_db


def delete(client, **fields):
    return client.post(reverse("delete_account"), fields, follow=True)


def tables_with(word):
    tables = {model: str(list(model._default_manager.values())) for model in apps.get_models()}
    return {model.__name__ for model, rows in tables.items() if word in rows}


def test_every_foreign_key_to_a_player_is_declared_for_export_and_deletion():
    declared = {(holding.model, holding.key) for holding in registry.declared}
    assert len(keys_to_user()) > 20
    assert set(keys_to_user()) - declared == set()


def test_it_takes_the_password_and_ends_every_session(client, account):
    client.force_login(account)
    elsewhere = client_of(account)
    assert "isn't your current password" in text(delete(client, password="a guess", sure="on"))
    assert logged_in(client) == "Robin"
    assert "Your data is deleted." in text(delete(client, password=PASSWORD))
    assert "No account needed" in text(elsewhere.get(reverse("profile")))
    sign_up(client, username="Robin")
    assert logged_in(client) == "Robin"


def test_guessing_the_password_is_stopped(client, account):
    client.force_login(account)
    assert [delete(client, password="a guess").status_code for _ in range(6)][-2:] == [200, 429]


def test_a_guest_ticks_a_box(client, guest):
    play(stored(tray_of()), guest, CAT)
    assert "Tick the box" in text(delete(client))
    assert "No account needed" in text(delete(client, sure="on"))
    assert not Attempt.objects.exists()


def test_no_table_keeps_the_name(admin_user):
    zelda, match = player("Zelda"), StoredMatch(seated=1)
    match.users[1] = zelda
    waiting_room.join(match.id, zelda, match.invite)
    address = EmailAddress.objects.create(user=zelda, email="Zelda@example.org")
    tokens.issue(zelda, "Zelda's script")
    say(match, 1, "I am Zelda")
    report(match, 0, "I am Zelda")
    relations.follow(match.users[0], zelda)
    for row in (zelda, address):
        LogEntry.objects.log_actions(admin_user.pk, [row], CHANGE, "About Zelda")
    assert tables_with("Zelda") >= {"User", "Move", "ChatMessage", "LogEntry", "Token"}
    delete_player(zelda)
    assert tables_with("Zelda") == set()
    assert match.names == ["Ada", "Deleted player"]


@pytest.mark.parametrize("leaver", [0, 1, 2])
def test_a_replay_still_starts_with_the_same_player(leaver):
    users = [player(name) for name in ("Zoe", "bob", "Max")]
    match = waiting_room.create(users[0], waiting_room.Setup("bluff", "en", 3))
    for user in users[1:]:
        waiting_room.join(match.pk, user, match.invite)
    match.refresh_from_db()
    opening = match.load_state()
    delete_player(users[leaver])
    match.refresh_from_db()
    states = [state for _, state in replays.replay(match)]
    assert (states[0], states[-1]) == (opening, match.load_state())


def test_open_matches_are_called_off_or_left():
    hosted, ada = StoredMatch(seated=1), player("Ada")
    asked = challenges.challenge(player("Ben"), ada, waiting_room.Setup("duel", "en", 2))
    joined = waiting_room.create(player("Cem"), waiting_room.Setup("bluff", "en", 3))
    waiting_room.join(joined.pk, ada, joined.invite)
    delete_player(ada)
    for match in (asked, joined):
        match.refresh_from_db()
    assert (hosted.row.status, asked.status) == (Status.ABORTED, Status.ABORTED)
    assert (joined.status, joined.seats.count()) == (Status.OPEN, 1)


def test_the_opponent_wins_and_keeps_a_whole_history():
    zelda, ben = player("Zelda"), player("Ben")
    match_id = under_way(zelda, ben)
    delete_player(zelda)
    assert ben.ratings.get().rating > 1500
    stored_figures = figures()
    call_command("recompute_ratings")
    assert figures() == stored_figures
    client = client_of(ben)
    for url in (reverse("match", args=[match_id]), reverse("player_history", args=["Ben"])):
        assert "Deleted player" in text(client.get(url))


def test_the_admin_deletes_in_the_same_way(admin_client):
    match = StoredMatch()
    url = reverse("admin:accounts_user_delete", args=[match.users[0].pk])
    assert "Ada" in text(admin_client.get(url))
    admin_client.post(url, {"post": "yes"})
    assert match.names == ["Deleted player", "Ben"]
    assert not LogEntry.objects.filter(object_repr="Ada").exists()
    assert User.objects.accounts().count() == 2
