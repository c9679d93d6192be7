import pytest

from accounts.models import User
from games.social import relations
from tests.accounts.pages import text
from tests.games.lobby.tables import people
from tests.support.matches import account, client_of

pytestmark = pytest.mark.django_db


def change(user, name, change):
    form = {"change": change, "next": "/people/?q=x"}
    return client_of(user).post(f"/people/{name}/relation/", form, follow=True)


def test_following_and_blocking_replace_each_other_and_can_be_undone():
    ada, ben = people("Ada", "Ben")
    steps = {"follow": ([ben], []), "block": ([], [ben]), "unblock": ([], [])}
    for step in ("follow", "follow", "block", "block", "follow", "block", "unblock"):
        context = change(ada, "ben", step).context
        assert (context["followed"].rows, context["blocked"].rows) == steps[step]
        assert relations.is_blocked(ben, ada) == (step == "block")
    change(ada, "Ben", "follow")
    assert "Nobody yet." in text(change(ada, "Ben", "unfollow"))


def test_a_blocked_player_sees_no_difference():
    ada, ben = people("Ada", "Ben")
    relations.follow(ben, ada)
    client, urls = client_of(ben), ("/people/?q=a", "/players/Ada/")
    before = [text(client.get(url)) for url in urls]
    assert "Challenge Unfollow Block" in before[1]
    relations.block(ada, ben)
    assert [text(client.get(url)) for url in urls] == before


def test_bad_changes_are_explained(client):
    ada, _ = people("Ada", "Ben")
    assert "That is you." in text(change(ada, "Ada", "block"))
    assert "not allowed" in text(change(ada, "Ben", "marry"))
    assert change(ada, "Nobody", "follow").status_code == 404
    page = client.post("/people/Ben/relation/", {"change": "follow"}, follow=True)
    assert "You need an account" in text(page)


def test_the_search_finds_accounts_only_and_the_closest_first(client):
    people("Gus", "Augusta", "Gustav", "Ben")
    User.objects.create_guest(nickname="Gus")
    User.objects.create_user("Gusty", is_active=False)
    found = client.get("/people/", {"q": "GU"}).context["found"]
    assert [user.username for user in found] == ["Gus", "Gustav", "Augusta"]


@pytest.mark.parametrize(
    ("query", "answer"),
    [("%", "No name contains"), ("<u>", "No name"), ("\0", "Null"), ("a" * 21, "at most 20")],
)
def test_an_odd_search_finds_nobody_and_says_so(client, query, answer):
    account("Ada")
    page = client.get("/people/", {"q": query})
    assert answer in text(page)
    assert "<u>" not in page.text
