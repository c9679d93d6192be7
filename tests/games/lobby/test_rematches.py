import pytest

from accounts.guests.merging import merge_guest
from accounts.models import User
from accounts.privacy.deletion import delete_player
from games.kit.submissions import Submission
from games.lobby import challenges, waiting_room
from games.lobby.rematches import rematch
from games.matches import play
from games.models import Match
from games.rules.registry import MODES
from games.social import relations
from tests.accounts.pages import text
from tests.games.lobby.tables import DUEL, either_blocks, ended_match, names_in, people, status_of
from tests.support.matches import RESIGN, StoredMatch, account
from tests.support.refusals import refused

pytestmark = pytest.mark.django_db


def resign(match, user):
    play.act(match.pk, user, Submission(request_id="resign", prompt_id=None, action=RESIGN))


@pytest.mark.parametrize("mode", MODES)
def test_a_rematch_has_the_same_set_up_and_starts_once_all_have_tapped(mode):
    old = ended_match(mode, MODES[mode].seat_counts[0], language="de", pace="live")
    (new,) = {rematch(old.id, user) for user in old.users}
    assert status_of(new) == "playing"
    assert new.seed != old.row.seed
    for name in ("mode", "language", "seat_count", "options"):
        assert getattr(new, name) == getattr(old.row, name)


def test_each_step_reaches_the_old_page_and_leaves_the_history_in_order():
    old = ended_match()
    before = old.seats[1]
    new = rematch(old.id, old.users[0])
    offered = old.seats[1]
    assert "Ada wants a rematch Decline Accept" in text(old.client(1).get(old.url()))
    assert "Ada wants a rematch" in text(old.client(1).get("/"))
    assert "Go to the rematch" in text(old.client(0).get(old.url()))
    challenges.decline(new.pk, old.users[1])
    assert "wants a rematch" not in text(old.client(1).get(old.url()))
    assert before.seq < offered.seq < old.seats[1].seq
    assert old.seats[1].changed_at == before.changed_at
    assert rematch(old.id, old.users[1]) != new


def test_bots_accept_at_once():
    old = waiting_room.create(account("Ada"), waiting_room.Setup("bluff", "en", 3, bots="expert"))
    resign(old, account("Ada"))
    new = rematch(old.pk, account("Ada"))
    assert (status_of(new), names_in(new)) == ("playing", names_in(old))
    assert rematch(old.pk, account("Ada")) == new


def test_an_offer_from_the_smaller_team_is_shown_like_any_other():
    old = ended_match("duel", 3, teams=True)
    new = rematch(old.id, old.users[1])
    for path in (old.url(), new.get_absolute_url(), "/matches/"):
        assert "Ben wants a rematch" in text(old.client(2).get(path))
    assert "Ben wants a rematch: " in text(old.client(2).get("/notices/"))
    assert "Ben invites you" in text(old.client(2).get(f"/join/{new.invite}/"))


@pytest.mark.parametrize(
    ("seats", "offering"), [(seats, offering) for seats in (3, 4, 5) for offering in range(seats)]
)
def test_teams_stay_together_whoever_offers_and_in_whatever_order_they_accept(seats, offering):
    old = ended_match("duel", seats, teams=True)
    for user in (old.users[offering], *reversed(old.users)):
        names = names_in(rematch(old.id, user))
    assert sorted([sorted(names[::2]), sorted(names[1::2])]) == [old.names[::2], old.names[1::2]]


def test_a_rematch_is_off_when_anyone_backs_out():
    old = ended_match("bluff", 3)
    new = rematch(old.id, old.users[0])
    rematch(old.id, old.users[1])
    waiting_room.leave(new.pk, old.users[1])
    assert status_of(new) == "aborted"


def test_a_guest_who_signs_up_can_still_accept():
    ada, ben, guest = *people("Ada", "Ben"), User.objects.create_guest()
    old = waiting_room.create(ada, DUEL)
    resign(waiting_room.join(old.pk, guest, old.invite), ada)
    new = rematch(old.pk, ada)
    merge_guest(guest, ben)
    assert names_in(challenges.accept(new.pk, ben)) == ["Ada", "Ben"]


def test_only_a_player_of_an_ended_match_gets_a_rematch(client):
    running, ended = StoredMatch(), ended_match()
    with refused("no_rematch"):
        rematch(running.id, running.users[0])
    with refused("not_playing"):
        rematch(ended.id, account("Cem"))
    assert "You are not playing" in text(client.post(ended.url("rematch"), follow=True))
    assert client.post("/matches/nothing/rematch/").status_code == 404
    assert Match.objects.count() == 2


@either_blocks
def test_a_block_stops_a_rematch(blocking):
    old = ended_match()
    relations.block(*people(*blocking))
    page = old.client(0).post(old.url("rematch"), follow=True)
    assert "A rematch is not possible right now." in text(page)
    assert Match.objects.count() == 1


@pytest.mark.parametrize("is_asked", [False, True])
def test_none_is_offered_to_a_blocker_and_the_blocked_sees_no_change(is_asked):
    old = ended_match()
    if is_asked:
        rematch(old.id, old.users[1])
    relations.block(*old.users)
    blocker, blocked = (old.client(seat).get(old.url()).text for seat in (0, 1))
    assert old.url("rematch") not in blocker
    assert ("Go to the rematch" if is_asked else old.url("rematch")) in blocked


def test_none_is_offered_against_a_deleted_player():
    old = ended_match()
    assert old.url("rematch") in old.client(0).get(old.url()).text
    delete_player(old.users[1])
    assert old.url("rematch") not in old.client(0).get(old.url()).text
