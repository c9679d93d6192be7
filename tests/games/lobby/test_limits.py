import pytest

from accounts.models import User
from games.kit.errors import TooMany
from games.lobby import challenges, listings, waiting_room
from games.models import Match, Seat
from games.tasks.offers import sweep_offers
from tests.games.lobby.tables import DUEL, LIVE, people, status_of
from tests.support.matches import StoredMatch, account
from tests.support.refusals import refused

pytestmark = pytest.mark.django_db


def fill(user, count):
    edition = waiting_room.create(account("Cem"), DUEL).edition
    rows = [Match(edition=edition, **DUEL.as_fields()) for _ in range(count)]
    Seat.objects.bulk_create(
        Seat(match=match, user=user, number=0) for match in Match.objects.bulk_create(rows)
    )


@pytest.mark.parametrize(("is_guest", "most"), [(False, 200), (True, 50)])
def test_a_player_has_only_so_many_matches_at_a_time(is_guest, most):
    user = User.objects.create_guest() if is_guest else account("Ben")
    fill(user, most - 1)
    last, other = waiting_room.create(user, DUEL), waiting_room.create(account("Ada"), DUEL)
    with refused("too_many_matches", TooMany, most=most):
        waiting_room.create(user, DUEL)
    with refused("too_many_matches", TooMany, most=most):
        waiting_room.join(other.pk, user, other.invite)
    assert not Match.objects.filter(seats=None).exists()
    assert waiting_room.create(user, waiting_room.Setup("solo", "en", 1)).status == "playing"
    waiting_room.leave(last.pk, user)
    assert waiting_room.join(other.pk, user, other.invite).status == "playing"


def test_each_kind_of_open_match_expires_in_its_time(clock):
    ada, ben = people("Ada", "Ben")
    start, running = clock.now, StoredMatch(turn_seconds=None)
    minutes = {
        listings.publish(ada, LIVE): 10,
        challenges.challenge(ada, ben, LIVE): 20,
        waiting_room.create(ada, LIVE): 6 * 60,
        listings.publish(ada, DUEL): 14 * 24 * 60,
    }
    for match, lifetime in minutes.items():
        for late, status in ((-1, "open"), (1, "aborted")):
            clock.now = start
            clock.wait(minutes=lifetime + late)
            sweep_offers()
            assert status_of(match) == status
    assert running.row.status == "playing"
    assert not ada.listings.exists()
    assert not ben.challenges.exists()
