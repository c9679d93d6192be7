"""People who tap at once, in threads. Only PostgreSQL puts the locks to the test."""

from functools import partial

import pytest

from games.dictionaries.editions import current_edition
from games.kit.errors import Stale, TooMany
from games.lobby import challenges, listings, pairing, receipts, seating, waiting_room
from games.lobby.pairing import pair
from games.lobby.rematches import rematch
from games.models import Match
from tests.games.lobby.tables import DUEL, LIVE, ended_match, names_in, people, status_of
from tests.puzzles.threads import at_once
from tests.support.matches import account

pytestmark = pytest.mark.django_db(transaction=True)


def test_the_last_seat_goes_to_one_and_the_others_are_told():
    match = listings.publish(account("Ada"), DUEL)
    rivals = people("Ben", "Cem", "Dot")
    outcomes = at_once(*(partial(listings.take_seat, match.pk, one) for one in rivals))
    assert [one.code for one in outcomes if isinstance(one, Stale)] == ["seat_taken"] * 2
    assert names_in(match) == ["Ada", rivals[outcomes.index(match)].username]


@pytest.mark.parametrize("count", [2, 4])
def test_people_who_ask_at_once_are_paired_with_each_other(count):
    current_edition("en")
    seekers = people("Ada", "Ben", "Cem", "Dot")[:count]
    outcomes = at_once(*(partial(pair, one, DUEL) for one in seekers))
    assert set(outcomes) == set(Match.objects.all())
    assert [status_of(match) for match in set(outcomes)] == ["playing"] * (count // 2)


def test_two_who_look_again_at_once_end_up_in_one_match(clock):
    waiting = []
    for seeker in people("Ada", "Ben"):
        waiting.append((pair(seeker, LIVE).pk, seeker))
        clock.wait(seconds=30)
    for match_id, seeker in waiting:
        listings.attend(match_id, seeker)
    at_once(*(partial(pairing.attend, *one) for one in waiting))
    assert sorted(match.seats.count() for match in Match.objects.exclude(status="aborted")) == [2]


def test_one_request_sent_three_times_at_once_makes_one_match():
    current_edition("en")
    ada = account("Ada")
    send = partial(receipts.once, ada, "same", partial(waiting_room.create, ada, DUEL))
    assert at_once(send, send, send) == [Match.objects.get()] * 3


def test_taps_on_rematch_give_one_match():
    old = ended_match("bluff", 3)
    (new,) = set(at_once(*(partial(rematch, old.id, user) for user in old.users)))
    assert (status_of(new), Match.objects.count()) == ("playing", 2)


def test_accepting_from_the_old_page_and_from_the_new_do_not_deadlock():
    old = ended_match("bluff", 3)
    ada, ben, cem = old.users
    new = rematch(old.id, ada)
    taps = partial(rematch, old.id, ben), partial(challenges.accept, new.pk, cem)
    assert at_once(*taps, *taps) == [new] * 4
    assert status_of(new) == "playing"


def test_racing_requests_do_not_pass_the_limit(monkeypatch):
    monkeypatch.setattr(seating, "MAX_MATCHES", 2)
    create = partial(waiting_room.create, account("Ada"), DUEL)
    create()
    assert [type(one) for one in at_once(*[create] * 4)].count(TooMany) == 3
