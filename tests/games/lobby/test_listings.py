from dataclasses import replace

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.models import User
from games.kit.errors import TooMany
from games.lobby import listings, waiting_room
from games.lobby.pairing import pair
from games.models import Match
from games.models.offer import Listing
from games.models.rating import Rating
from games.social import relations
from tests.accounts.pages import text
from tests.games.lobby.tables import DUEL, LIVE, either_blocks, names_in, people, status_of
from tests.support.browsers import visitor_at
from tests.support.matches import account, client_of
from tests.support.refusals import refused

pytestmark = pytest.mark.django_db

OFFER = {"mode": "duel", "language": "en", "opponents": "anyone"}


def rate(**by_name):
    now = timezone.now()
    for name, rating in by_name.items():
        Rating.objects.create(
            user=account(name), mode="duel", rating=rating, rated_at=now, established_until=now
        )


def listed_for(user):
    return [one.match.id for one in client_of(user).get("/lobby/").context["entries"]]


def test_an_offer_is_shown_with_its_terms_and_joined_with_one_tap():
    ada, ben = people("Ada", "Ben")
    client_of(ada).post("/matches/new/", OFFER | {"rated": "True", "duel-letters": "4"})
    match = Match.objects.get()
    page = client_of(ben).get("/lobby/")
    assert "Ada 1500? Rated · English · 3 days a turn · Stones in a tower: 4 Join" in text(page)
    assert match.invite not in page.text
    assert client_of(ben).post(f"/lobby/{match.pk}/").url == match.get_absolute_url()
    assert (status_of(match), match.rated, Listing.objects.count()) == ("playing", True, 0)


def test_a_match_for_friends_is_neither_shown_nor_open_to_the_lobby():
    ada, ben = people("Ada", "Ben")
    match = waiting_room.create(ada, DUEL)
    assert "Nobody else is waiting" in text(client_of(ben).get("/lobby/"))
    with refused("not_for_you"):
        listings.take_seat(match.pk, ben)


def test_a_form_sent_twice_is_one_offer_but_a_private_match_is_another():
    client = client_of(account("Ada"))
    forms = [OFFER, OFFER, OFFER | {"opponents": "friends"}]
    first, second, private = (client.post("/matches/new/", form).url for form in forms)
    assert first == second != private


def test_a_latecomer_is_told_and_stays_in_the_lobby():
    ada, ben, cem = people("Ada", "Ben", "Cem")
    match = listings.publish(ada, DUEL)
    listings.take_seat(match.pk, ben)
    page = client_of(cem).post(f"/lobby/{match.pk}/", follow=True)
    assert "Someone else was quicker and took the last seat. Lobby" in text(page)


def test_a_visitor_joins_a_casual_match_but_not_a_rated_one():
    rated = listings.publish(account("Ada"), replace(DUEL, rated=True))
    casual = listings.publish(account("Ada"), DUEL)
    for match in (rated, casual):
        visitor_at("/lobby/").post(f"/lobby/{match.pk}/", {"nickname": "Kim"})
    assert (names_in(rated), names_in(casual)) == (["Ada"], ["Ada", "Kim"])


def test_rated_is_dropped_for_bots_and_refused_with_its_cause_for_a_single_tray():
    client = client_of(account("Ada"))
    rated = {"mode": "stack_spell", "language": "en", "rated": "True"}
    page = client.post("/matches/new/", rated | {"stack_spell-trays": "one"})
    assert "can’t be rated" in text(page)
    client.post("/matches/new/", rated | {"opponents": "bots", "challenged": "Nobody"})
    assert not Match.objects.get().rated


def test_a_range_admits_its_ends_and_nobody_beyond():
    rate(Ada=1600, Ben=1701, Cem=1700)
    match = listings.publish(account("Ada"), DUEL, spread=100)
    assert "For ratings 1500–1700 Not your rating" in text(client_of(account("Ben")).get("/lobby/"))
    for outsider in (account("Ben"), User.objects.create_guest()):
        with refused("out_of_range", lowest=1500, highest=1700):
            listings.take_seat(match.pk, outsider)
    assert names_in(listings.take_seat(match.pk, account("Cem"))) == ["Ada", "Cem"]


def test_a_live_offer_shows_only_while_its_host_attends(clock):
    ada, ben = people("Ada", "Ben")
    match = listings.publish(ada, LIVE)
    version = listings.version()
    clock.wait(seconds=26)
    assert listings.attend(match.pk, ben) is None
    assert listed_for(ben) == []
    assert listings.version() != version
    with refused("host_away"):
        listings.take_seat(match.pk, ben)
    old_page = listings.attend(match.pk, ada)
    clock.wait(seconds=1)
    new_page = listings.attend(match.pk, ada)
    listings.step_away(match.pk, old_page)
    assert listed_for(ben) == [match.pk]
    listings.step_away(match.pk, new_page)
    assert listed_for(ben) == []


@either_blocks
def test_a_block_keeps_two_from_any_one_table(blocking):
    ada, ben, cem = people("Ada", "Ben", "Cem")
    relations.block(*people(*blocking))
    hosted = listings.publish(ada, DUEL)
    joined = listings.take_seat(listings.publish(cem, waiting_room.Setup("bluff", "en", 3)).pk, ada)
    assert listed_for(ben) == []
    for match in (hosted, joined):
        with refused("not_for_you"):
            listings.take_seat(match.pk, ben)
        with refused("not_for_you"):
            waiting_room.join(match.pk, ben, match.invite)
    assert names_in(pair(ben, DUEL)) == ["Ben"]


def test_the_lobby_takes_as_many_queries_for_five_offers_as_for_one():
    client = client_of(account("Ada"))
    client.get("/lobby/")  # The first request also stores the session.
    counts = []
    for hosts in (["Ben"], ["Cem", "Dot", "Eve", "Fay"]):
        for host in people(*hosts):
            listings.publish(host, DUEL)
        with CaptureQueriesContext(connection) as queries:
            assert hosts[-1] in client.get("/lobby/fragment/").text
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_nobody_floods_the_lobby(clock):
    for _ in range(10):
        listings.publish(account("Ada"), DUEL)
        clock.wait(seconds=6)
    with refused("too_many_listings", TooMany):
        listings.publish(account("Ada"), DUEL)


def test_quick_pairing_takes_the_nearest_rating_among_equal_set_ups():
    rate(Ada=1200, Ben=1750, Cem=1800, Dot=1800)
    for host, setup in zip(people("Ada", "Ben", "Cem"), (DUEL, DUEL, LIVE), strict=True):
        listings.publish(host, setup)
    client_of(account("Dot")).post("/lobby/", {"mode": "duel", "language": "en"})
    assert names_in(Match.objects.get(status="playing")) == ["Ben", "Dot"]


def test_asking_again_keeps_the_one_offer_and_a_double_tap_the_one_match(clock):
    ada, ben = people("Ada", "Ben")
    match = pair(ada, DUEL)
    clock.wait(hours=1)
    assert pair(ada, DUEL) == pair(ben, DUEL) == pair(ben, DUEL) == match


def test_whoever_is_paired_elsewhere_stops_waiting():
    ada, ben = people("Ada", "Ben")
    own, other = listings.publish(ada, DUEL), listings.publish(ben, DUEL)
    assert pair(ada, DUEL) == other
    assert status_of(own) == "aborted"


@pytest.mark.parametrize("wish", [{"mode": "solo"}, {"mode": ""}, {"pace": "\0"}, {"rated": "2"}])
def test_a_wish_that_is_not_on_offer_makes_no_match(wish):
    page = client_of(account("Ada")).post("/lobby/", {"mode": "duel", "language": "en"} | wish)
    assert page.context["form"].errors.keys() == wish.keys()
    assert not Match.objects.exists()


def test_the_lobby_comes_in_pages_with_the_joinable_offers_first():
    oldest = listings.publish(account("Ada"), DUEL)
    for number in range(21):
        listings.publish(account(f"Host{number}"), DUEL, spread=100)
    rate(Ben=1900)
    ben = client_of(account("Ben"))
    first, second = (ben.get("/lobby/", {"page": number}) for number in (1, 2))
    assert first.context["entries"][0].match.id == oldest.pk
    assert [len(page.context["entries"]) for page in (first, second)] == [20, 2]
    assert "/lobby/fragment/?page=2" in second.text


@pytest.mark.parametrize(("company", "is_folded"), [("friends", False), ("bots", True)])
def test_the_pace_is_asked_once_and_folded_away_for_a_bot(client, company, is_folded):
    shown, folded = client.get(f"/matches/new/?with={company}").text.split("More options")
    radio = 'name="pace" value="live"'
    assert (shown.count(radio), folded.count(radio)) == (not is_folded, is_folded)
