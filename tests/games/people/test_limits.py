import pytest

from accounts.models import User
from games.models import Match, Seat
from games.services import challenges, lobby, open_matches
from games.services.errors import TooMany
from games.tasks.offers import sweep_offers
from tests.games.matches import StoredMatch, account
from tests.games.people.tables import DUEL, LIVE, people, status_of
from tests.support.refusals import refused

pytestmark = pytest.mark.django_db


def fill(user, count):
    edition = lobby.create(account("Cem"), DUEL).edition
    rows = [Match(edition=edition, **DUEL.as_fields()) for _ in range(count)]
    Seat.objects.bulk_create(
        Seat(match=match, user=user, number=0) for match in Match.objects.bulk_create(rows)
    )


@pytest.mark.parametrize(("is_guest", "most"), [(False, 200), (True, 50)])
def test_a_player_has_only_so_many_matches_at_a_time(is_guest, most):
    user = User.objects.create_guest() if is_guest else account("Ben")
    fill(user, most - 1)
    last, other = lobby.create(user, DUEL), lobby.create(account("Ada"), DUEL)
    with refused("too_many_matches", TooMany, most=most):
        lobby.create(user, DUEL)
    with refused("too_many_matches", TooMany, most=most):
        lobby.join(other.pk, user, other.invite)
    assert not Match.objects.filter(seats=None).exists()
    assert lobby.create(user, lobby.Setup("solo", "en", 1)).status == "playing"
    lobby.leave(last.pk, user)
    assert lobby.join(other.pk, user, other.invite).status == "playing"


def test_each_kind_of_open_match_expires_in_its_time(clock):
    ada, ben = people("Ada", "Ben")
    start, running = clock.now, StoredMatch(turn_seconds=None)
    minutes = {
        open_matches.publish(ada, LIVE): 10,
        challenges.challenge(ada, ben, LIVE): 20,
        lobby.create(ada, LIVE): 6 * 60,
        open_matches.publish(ada, DUEL): 14 * 24 * 60,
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
