import pytest

from accounts.models import User
from games.kit.errors import TooMany
from games.lobby import challenges, waiting_room
from games.models import Match
from games.models.notice import Notice
from games.social import relations
from tests.accounts.pages import text
from tests.games.lobby.tables import DUEL, either_blocks, names_in, people, status_of
from tests.support.matches import account, client_of
from tests.support.refusals import refused

pytestmark = pytest.mark.django_db


def send(name):
    form = {"mode": "duel", "language": "en", "challenged": name}
    return client_of(account("Ada")).post("/matches/new/", form)


def test_a_challenge_waits_on_three_pages_until_it_is_accepted():
    ben = client_of(account("Ben"))
    url = send(" bEN ").url
    assert send("Ben").url == url
    for page in (url, "/matches/", "/"):
        assert "Ada challenges you" in text(ben.get(page))
        assert "Decline Accept" in text(ben.get(page))
    assert "Accept" not in text(client_of(account("Cem")).get(url))
    assert [ben.post(f"{url}accept/").url for _ in range(2)] == [url, url]
    assert names_in(Match.objects.get(status="playing")) == ["Ada", "Ben"]
    assert "challenges you" not in text(ben.get("/matches/"))


def test_the_challengers_list_says_whom_each_match_waits_for():
    for name in ("Ben", "Cem"):
        account(name)
        send(name)
    listed = text(client_of(account("Ada")).get("/matches/"))
    assert ("Waiting for Ben" in listed, "Waiting for Cem" in listed) == (True, True)


def test_the_challenged_player_gets_a_notice():
    ben = client_of(account("Ben"))
    url = send("Ben").url
    assert url in ben.get("/notices/").text


def test_declining_calls_the_match_off_and_the_challenger_reads_why():
    ben = client_of(account("Ben"))
    url = send("Ben").url
    client_of(account("Cem")).post(f"{url}decline/")
    assert Match.objects.get().status == "open"
    assert ben.post(f"{url}decline/", {"next": "//example.com/"}).url == "/matches/"
    assert "Ben declined." in text(client_of(account("Ada")).get(url))
    assert "This match was called off." in text(ben.post(f"{url}accept/", follow=True))


def test_a_larger_table_keeps_the_seat_until_it_is_declined():
    ada, ben, cem, dot = people("Ada", "Ben", "Cem", "Dot")
    match = challenges.challenge(ada, ben, waiting_room.Setup("bluff", "en", 3))
    with refused("not_for_you"):
        challenges.accept(match.pk, cem)
    waiting_room.join(match.pk, cem, match.invite)
    with refused("not_for_you"):
        waiting_room.join(match.pk, dot, match.invite)
    challenges.decline(match.pk, ben)
    waiting_room.join(match.pk, dot, match.invite)
    assert (status_of(match), names_in(match)) == ("playing", ["Ada", "Dot", "Cem"])


@pytest.mark.parametrize(
    ("name", "cause"),
    [("Nobody", "No player has that name."), ("ada", "That is you."), ("a\0", "Null characters")],
)
def test_a_bad_name_is_explained(name, cause):
    assert cause in text(send(name))
    assert not Match.objects.exists()


def test_a_guest_cannot_challenge():
    with refused("account_needed"):
        challenges.challenge(User.objects.create_guest(), account("Ben"), DUEL)


@either_blocks
def test_a_block_stops_a_challenge_without_naming_itself(blocking):
    relations.block(*people(*blocking))
    page = text(send("Ben"))
    assert "can’t be challenged right now" in page
    assert "block" not in page.lower()
    assert not Match.objects.exists()


@either_blocks
def test_a_block_hides_a_challenge_that_was_already_sent(blocking):
    ada, ben = people("Ada", "Ben")
    match = challenges.challenge(ada, ben, DUEL)
    relations.block(*people(*blocking))
    assert "challenges you" not in text(client_of(ben).get("/matches/"))
    with refused("not_for_you"):
        challenges.accept(match.pk, ben)


@pytest.mark.parametrize("answer", [challenges.accept, challenges.decline])
def test_the_same_challenge_leads_to_the_open_one_until_it_is_answered(clock, answer):
    ben = account("Ben")
    first = send("Ben").url
    clock.wait(hours=1)
    assert send("Ben").url == first
    assert Notice.objects.filter(user=ben).count() == 1
    answer(Match.objects.get().pk, ben)
    assert send("Ben").url != first
    assert Match.objects.count() == 2


def test_nobody_piles_challenges_on_one_player(clock):
    ada, ben, cem = people("Ada", "Ben", "Cem")
    for seats in (2, 3, 4):
        clock.wait(seconds=6)
        challenges.challenge(ada, ben, waiting_room.Setup("bluff", "en", seats))
    assert challenges.challenge(ada, cem, DUEL).challenges.get().user == cem
    clock.wait(seconds=6)
    with refused("too_many_challenges", TooMany):
        challenges.challenge(ada, ben, DUEL)
