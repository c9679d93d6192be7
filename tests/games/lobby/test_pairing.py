import pytest
from django.test import Client

from accounts.models import User
from games.lobby import listings, pairing
from games.models import Match
from games.tasks.offers import sweep_offers
from tests.accounts.pages import text
from tests.games.lobby.tables import DUEL, LIVE, names_in, people, status_of
from tests.support.matches import account, client_of

pytestmark = pytest.mark.django_db
WISH = {"mode": "duel", "language": "en"}


def test_two_who_were_each_away_meet_when_both_are_back(clock):
    ada, ben = people("Ada", "Ben")
    first = pairing.pair(ada, LIVE)
    clock.wait(seconds=30)
    second = pairing.pair(ben, LIVE)
    clock.wait(seconds=30)
    pairing.attend(second.pk, ben)
    assert status_of(first) == status_of(second) == "open"
    pairing.attend(first.pk, ada)
    assert (status_of(first), names_in(second)) == ("aborted", ["Ben", "Ada"])
    left_behind = client_of(ada).get(first.get_absolute_url()).text
    assert f'<go-on><a class="button primary" href="{second.get_absolute_url()}"' in left_behind
    assert first.pk not in client_of(ada).get("/matches/").text


def test_whoever_waits_takes_an_equal_offer_that_comes_later():
    ada, ben, cem = people("Ada", "Ben", "Cem")
    pairing.pair(ada, DUEL)
    offers = [listings.publish(host, DUEL) for host in (ben, cem)]
    for _ in range(2):
        sweep_offers()
    assert [names_in(one) for one in offers] == [["Ben", "Ada"], ["Cem"]]


@pytest.mark.parametrize("guest_first", [True, False])
def test_an_account_and_a_guest_meet_with_the_default_choices(guest_first):
    ada = client_of(account("Ada"))
    default = ada.get("/lobby/").context["form"]["rated"].value()
    taps = [(ada, {"rated": default}), (Client(), {"nickname": "Kim"})]
    for client, fields in reversed(taps) if guest_first else taps:
        client.post("/lobby/", WISH | fields)
    assert list(Match.objects.values_list("status", "rated")) == [("playing", False)]


@pytest.mark.parametrize(
    ("first", "second", "rated"),
    [
        ("None", "None", [True]),
        ("None", "True", [True]),
        ("True", "None", [True]),
        ("None", "False", [False]),
        ("False", "None", [False]),
        ("True", "False", []),
    ],
)
def test_a_pairing_is_rated_only_if_both_allow_it(first, second, rated):
    for name, wish in (("Ada", first), ("Ben", second)):
        client_of(account(name)).post("/lobby/", WISH | {"rated": wish})
    assert [match.rated for match in Match.objects.filter(status="playing")] == rated


def test_a_guest_is_asked_for_another_name_rather_than_seated_with_a_namesake():
    match = pairing.pair(User.objects.create_guest(nickname="Kim"), DUEL)
    client = Client()
    for fields in ({"nickname": "kim"}, {}):
        page = client.post("/lobby/", WISH | fields)
        assert "has that name already" in text(page)
        assert 'name="nickname"' in page.text
    client.post("/lobby/", WISH | {"nickname": "Kai"})
    assert names_in(match) == ["Kim", "Kai"]


@pytest.mark.parametrize("is_guest", [True, False])
def test_an_offer_for_either_is_joined_on_the_terms_that_the_lobby_shows(is_guest):
    match = pairing.pair(account("Ada"), DUEL, either=True)
    client = Client() if is_guest else client_of(account("Ben"))
    assert client.get("/lobby/").context["entries"][0].match.rated != is_guest
    assert client.get(f"/lobby/{match.pk}/").context["match"].rated != is_guest
    client.post(f"/lobby/{match.pk}/", {"nickname": "Kim"})
    assert Match.objects.values_list("status", "rated").get() == ("playing", not is_guest)
