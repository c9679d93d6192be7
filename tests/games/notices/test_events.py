"""Who hears of each event that is no turn and no result."""

from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import User
from games.dictionaries import appeals
from games.dictionaries.editions import current_edition
from games.dictionaries.rulings import rule
from games.lobby import challenges, expiry, listings, waiting_room
from games.models.notice import Notice, NoticeChoices, Topic
from games.notices import inbox as notices
from games.notices.counts import news_for
from games.notices.kinds.base import KINDS, NoticeKind, Worded
from games.ratings.ledger import entries
from games.social import relations
from tests.accounts.pages import text
from tests.games.chat.talking import read, say
from tests.games.lobby.tables import DUEL, LIVE, people
from tests.games.notices.turns import kinds_for
from tests.support.matches import (
    CAT,
    DOG,
    PASS,
    RESIGN,
    StoredMatch,
    account,
    client_of,
    known_tray_match,
)

pytestmark = pytest.mark.django_db
TABLE = waiting_room.Setup("bluff", "en", 3)


def inbox(name):
    return text(client_of(account(name)).get("/notices/"))


def subjects(smtp):
    return [mail["Subject"].strip() for mail in smtp.mails]


def test_timing_out_of_a_match_that_goes_on(smtp, later, clock):
    match = known_tray_match(3)
    for seat, action in ((0, CAT), (1, PASS), (2, PASS), (0, DOG)):
        match.act(seat, action)
    clock.wait(days=4)
    assert "You ran out of time. The others play on." in text(match.client(1).get("/matches/"))
    assert "Ben ran out of time." in text(match.client(0).get("/matches/"))
    later()
    assert subjects(smtp) == ["You ran out of time: Stack Spell · Ada, Cem · Riddlestack"]
    match.act(2, PASS)
    later()
    assert (len(smtp.mails), "You are out of this match." in inbox("Ben")) == (1, True)


def test_a_third_player_hears_of_the_chance_to_challenge_while_it_lasts(later):
    match = known_tray_match(3, challenges=True)
    match.act(0, CAT)
    later()
    assert (kinds_for("Ben"), kinds_for("Cem")) == (["turn"], ["chance"])
    assert "until the next player accepts it" in inbox("Cem")
    match.act(1, {"type": "accept"})
    assert "no longer waits for you" in inbox("Cem")


def test_whoever_does_not_move_first_hears_of_the_start_on_the_site_alone(smtp, later):
    known_tray_match(3)
    later()
    assert [kinds_for(name) for name in ("Ada", "Ben", "Cem")] == [["turn"], ["started"], []]
    assert ("Your match has begun" in inbox("Ben"), smtp.mails) == (True, [])


@pytest.mark.parametrize(("setup", "said"), [(DUEL, "Ada declined."), (TABLE, "Declined by Ada.")])
def test_a_declined_challenge(smtp, later, setup, said):
    ada, ben = people("Ada", "Ben")
    challenges.decline(challenges.challenge(ben, ada, setup).pk, ada)
    later()
    assert (said in inbox("Ben"), len(smtp.mails)) == (True, 1)
    assert "Nothing new" in inbox("Ada")


def test_an_expired_challenge_reaches_both_unless_a_block_hid_it(clock):
    ada, ben, cem = people("Ada", "Ben", "Cem")
    for other in (ben, cem):
        challenges.challenge(ada, other, DUEL)
    relations.block(cem, ada)
    clock.wait(days=15)
    expiry.sweep()
    assert inbox("Ada").count("The seats stayed empty for too long.") == 2
    assert "You missed a challenge from Ada" in inbox("Ben")
    assert "Ada" not in inbox("Cem")


def test_a_cancelled_match_reaches_those_seated_and_an_abandoned_live_offer_nobody(clock):
    match = StoredMatch(seats=3, seated=2)
    waiting_room.leave(match.id, match.users[0])
    listings.publish(match.users[0], LIVE)
    clock.wait(hours=1)
    expiry.sweep()
    assert ("Ada cancelled it." in inbox("Ben"), kinds_for("Ada")) == (True, [])


def test_chat_while_away_is_one_mail_without_its_text_and_leaves_the_turn_alone(smtp, later):
    match = known_tray_match()
    for line in ("Hello there", "Still there?"):
        say(match, 0, line)
        later()
    assert subjects(smtp) == ["New in the chat: Stack Spell · Ada · Riddlestack"]
    assert "there" not in smtp.mails[0].get_body(["plain"]).get_content()
    match.act(0, CAT)
    later()
    assert kinds_for("Ben") == ["chat", "turn"]
    assert "New in the chat" in text(match.client(1).get("/matches/"))
    read(match, 1)
    assert kinds_for("Ben") == ["turn"]


def test_chat_tells_nobody_who_muted_it_or_blocks_its_author():
    match = known_tray_match(4)
    match.client(1).post(match.url("chat_mute"))
    relations.block(match.users[2], match.users[0])
    say(match, 0, "Hello")
    assert [one.user for one in Notice.objects.filter(kind="chat")] == match.users[3:]


def test_a_guest_polls_once_they_have_had_a_match_and_so_hears_of_a_rematch():
    match, guest = StoredMatch(seated=1), User.objects.create_guest(nickname="Kim")
    assert not news_for(guest).may_come
    waiting_room.join(match.id, guest, match.invite)
    match.act(0, RESIGN)
    match.client(0).post(match.url("rematch"))
    news = news_for(guest)
    assert (news.may_come, Notice.objects.get(pk=news.newest_unread).kind) == (True, "challenge")


def test_an_annulment():
    match = known_tray_match()
    match.act(0, CAT)
    match.act(1, RESIGN)
    entries.annul(match.row, "Cheating")
    assert all("Annulled: Stack Spell" in inbox(name) for name in ("Ada", "Ben"))


@pytest.fixture
def appeal():
    appeal = appeals.appeal(account("Ben"), current_edition("en"), "BLORP", "missing")
    rule("en", "blorp", "decline", "<b>Sorry</b>")
    return appeal


def test_a_decided_appeal_comes_by_mail_and_in_the_same_inbox(smtp, appeal, later):
    later()
    assert subjects(smtp) == ["Your appeal is declined: BLORP · Riddlestack"]
    assert "The editor says: &lt;b&gt;Sorry" in client_of(appeal.user).get("/notices/").text
    assert not appeal.user.appeals.unseen().exists()


def test_a_decision_read_on_the_appeals_page_silences_the_bell(appeal):
    client_of(appeal.user).get("/words/appeals/")
    assert news_for(appeal.user).newest_unread is None


def test_the_migration_moves_unread_decisions_into_the_inbox(appeal):
    Notice.objects.all().delete()
    migration = import_module("games.migrations.0008_appeal_notices")
    migration.tell_of_unread_decisions(apps, None)
    assert "Your appeal is declined: BLORP" in inbox("Ben")


def test_one_class_makes_a_new_kind_with_any_subject(monkeypatch, smtp, later):
    class Welcome(NoticeKind):
        key, topic = "welcome", Topic.CHALLENGE

        def word(self, notices, user):
            for one in notices:
                name = User.objects.get(pk=one.subject)
                yield Worded(
                    notice=one, headline=f"{name} is here", detail="", path="/", action="Go"
                )

    monkeypatch.setitem(KINDS, "welcome", Welcome())
    for name in ("Ada", "Cem", "Ada"):
        notices.tell(account("Ben"), account(name), "welcome")
    later()
    assert sorted(subjects(smtp)) == ["Ada is here · Riddlestack", "Cem is here · Riddlestack"]
    assert inbox("Ben").count("is here") == 2


def test_whoever_had_turned_all_mail_off_gets_none_on_newer_topics():
    stored = NoticeChoices(muted={"turn": ["mail", "push"], "result": ["mail"]})
    assert [stored.wants("chat", channel) for channel in ("mail", "push")] == [False, True]


def test_more_called_off_matches_take_no_more_queries():
    ada, ben = people("Ada", "Ben")
    client, counts = client_of(ada), []
    client.get("/notices/")
    for more in (1, 2):
        for _ in range(more):
            challenges.decline(challenges.challenge(ada, ben, DUEL).pk, ben)
        with CaptureQueriesContext(connection) as queries:
            client.get("/notices/")
        counts.append(len(queries))
    assert counts[0] == counts[1]
