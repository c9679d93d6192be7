import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from accounts.models import User
from games.lobby import challenges, waiting_room
from games.matches.clocks import vacations
from games.models.notice import Notice, NoticeChoices, PushDevice
from games.notices import inbox
from games.notices.delivery import recipients
from games.social import relations
from tests.accounts.pages import sign_up, text
from tests.games.notices.turns import DAY, bens_turn, kinds_for
from tests.support.matches import (
    DOG,
    RESIGN,
    StoredMatch,
    account,
    client_of,
    duel_with_sealed_towers,
)

pytestmark = pytest.mark.django_db


def test_a_turn_rings_the_bell_until_its_notice_is_read(later):
    match = bens_turn()
    later()
    ben = match.client(1)
    assert ben.get("/notices/waiting/").json()["newest_unread"]

    assert "Your turn: Stack Spell · Ada" in ben.get("/notices/").text
    assert not ben.get("/notices/waiting/").json()["newest_unread"]
    assert "Your turn: Stack" not in match.client(0).get("/notices/").text


def test_the_title_and_the_poll_count_waiting_turns():
    match = bens_turn()
    ben = match.client(1)
    before = ben.get("/notices/waiting/").json()
    assert before["turns"] == 1
    assert "<title>(1) Play" in ben.get("/matches/").text

    match.act(1, DOG)
    after = ben.get("/notices/waiting/").json()
    assert after["turns"] == 0
    assert after["stamp"] not in ("", before["stamp"])


def test_a_row_gives_the_own_score_first_and_says_who_left():
    match = bens_turn()
    points = match.row.rules.sight(match.row.load_state(), None).scores[0]
    assert f"{points} : 0 ·" in text(match.client(0).get("/matches/"))
    assert f"0 : {points} ·" in text(match.client(1).get("/matches/"))
    match.act(1, DOG)
    match.act(1, RESIGN)
    assert "Ben resigned." in text(match.client(0).get("/matches/"))


def test_a_rivals_hidden_move_changes_nothing_in_the_poll(later):
    match = duel_with_sealed_towers()
    later()
    before = match.client(1).get("/notices/waiting/").json(), kinds_for("Ben")
    match.act(0, {"type": "open"})
    match.act(0, {"type": "guess", "word": "TABLE"})
    later()
    assert (match.client(1).get("/notices/waiting/").json(), kinds_for("Ben")) == before


def test_a_visitor_costs_no_query_and_has_nothing_to_poll_for(django_assert_num_queries):
    with django_assert_num_queries(0):
        assert 'data-stamp=""' in Client().get("/notices/").text


def test_a_turn_seen_before_the_sweep_makes_no_notice(later):
    match = bens_turn()
    match.client(1).get(match.url())
    later()
    assert kinds_for("Ben") == []


def test_a_visit_with_nothing_to_mark_is_one_read(later):
    match = bens_turn()
    later()
    inbox.mark_seen(match.id, match.users[1])
    assert Notice.objects.get().seen
    with CaptureQueriesContext(connection) as queries:
        inbox.mark_seen(match.id, match.users[1])
    assert [query["sql"].split()[0] for query in queries] == ["SELECT"]


def test_a_move_that_lands_during_a_visit_is_still_news(later, clock, monkeypatch):
    match = bens_turn()
    clock.wait(seconds=1)
    with monkeypatch.context() as patch:
        patch.setattr(inbox, "lock_match", lambda _: match.act(0, RESIGN))
        inbox.mark_seen(match.id, match.users[1])
    later()
    assert kinds_for("Ben") == ["result"]


def test_the_result_takes_the_place_of_the_turn(later):
    match = bens_turn()
    match.act(1, DOG)
    later()
    assert kinds_for("Ada") == ["turn"]
    match.act(1, RESIGN)
    later()
    assert kinds_for("Ada") == ["result"]
    page = match.client(0).get("/notices/").text
    assert "You won: Stack Spell · Ben" in page
    assert "Ben resigned." in page


def test_a_live_match_makes_no_notices(later):
    bens_turn(pace="live", turn_seconds=60)
    later(seconds=55)
    assert not Notice.objects.exists()


def test_one_warning_comes_at_four_fifths_of_the_time_even_for_a_seen_turn(later):
    match = bens_turn(turn_seconds=DAY)
    match.client(1).get(match.url())
    later(hours=19, minutes=11)
    assert kinds_for("Ben") == []
    later(minutes=1)
    warning = Notice.objects.get(kind="warning")
    later(hours=1)
    assert list(Notice.objects.all()) == [warning]


def test_a_vacation_puts_the_warning_off_and_earns_another(later):
    match = bens_turn(turn_seconds=DAY)
    later(hours=23)
    first = Notice.objects.get(kind="warning")
    vacations.begin(match.users[1], 2)
    later(hours=44)
    assert Notice.objects.get(kind="warning") == first
    later(hours=1)
    assert Notice.objects.get(kind="warning") != first


def test_a_solving_clock_brings_no_warning(later, clock):
    match = duel_with_sealed_towers()
    match.act(0, {"type": "open"})
    later(seconds=(match.seats[0].deadline - clock.now).total_seconds() - 1)
    assert match.state.table.prompt_for(0).duty == "solving"
    assert "warning" not in kinds_for("Ada")


def test_a_challenge_is_listed_until_it_is_answered():
    ada, ben = account("Ada"), account("Ben")
    match = challenges.challenge(ada, ben, waiting_room.Setup("duel", "en", 2))
    assert "Ada challenges you: Puzzle Duel" in client_of(ben).get("/notices/").text
    challenges.decline(match.pk, ben)
    assert "challenges you" not in client_of(ben).get("/notices/").text


def test_a_kind_that_is_turned_off_is_not_listed(later):
    ben = client_of(account("Ben"))
    assert ben.post("/notices/settings/", {"result": ["site"]}).status_code == 302
    match = bens_turn()
    later()
    assert not ben.get("/notices/waiting/").json()["newest_unread"]
    match.act(0, RESIGN)
    later()
    assert ben.get("/notices/waiting/").json()["newest_unread"]


def test_an_unknown_channel_is_refused_and_nothing_is_saved():
    page = client_of(account("Ben")).post("/notices/settings/", {"turn": ["pigeon"]})
    assert "pigeon is not one of the available choices" in page.text
    assert not NoticeChoices.objects.exists()


def test_the_list_takes_as_many_queries_for_three_notices_as_for_one(later):
    ben, counts = client_of(account("Ben")), []
    ben.get("/notices/")
    for more in (1, 2):
        for _ in range(more):
            StoredMatch("duel")
        later()
        with CaptureQueriesContext(connection) as queries:
            ben.get("/notices/")
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_a_guest_takes_notices_devices_and_choices_to_the_account(client):
    client.post("/matches/now/")
    guest = User.objects.get(is_guest=True)
    inbox.tell(guest, bens_turn().row, "result")
    guest.push_devices.create(endpoint="https://push.example/1")
    recipients.choose(guest, language="de")
    sign_up(client, username="Cem")
    assert not User.objects.filter(is_guest=True).exists()
    assert kinds_for("Cem") == ["result"]
    assert PushDevice.objects.get().user == NoticeChoices.objects.get().user == account("Cem")


def test_a_challenge_that_a_block_hides_leaves_the_list_and_the_bell():
    ada, ben = account("Ada"), client_of(account("Ben"))
    challenges.challenge(ada, account("Ben"), waiting_room.Setup("duel", "en", 2))
    relations.block(account("Ben"), ada)
    assert not ben.get("/notices/waiting/").json()["newest_unread"]
    assert "Ada" not in text(ben.get("/notices/"))
    relations.unblock(account("Ben"), ada)
    assert "Ada challenges you" in text(ben.get("/notices/"))


def test_old_notices_are_forgotten(later):
    bens_turn(turn_seconds=None)
    later(days=59)
    assert kinds_for("Ben") == ["turn"]
    later(days=2)
    assert kinds_for("Ben") == []
