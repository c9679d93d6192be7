import pytest
from django.contrib.admin.models import LogEntry
from django.core.management import CommandError, call_command

from accounts.models import User
from tests.accounts.pages import text
from tests.support.matches import StoredMatch, account, client_of

pytestmark = pytest.mark.django_db

URL = "/admin/suspensions/"


@pytest.fixture
def moderator():
    user = account("Mia")
    call_command("make_moderator", "mia")
    return client_of(user)


def decide(client, player, decision, reason=""):
    sent = {"player": player.pk, "decision": decision, "reason": reason}
    return text(client.post(URL, sent, follow=True))


def test_a_moderator_finds_suspends_and_restores_a_player(moderator):
    match = StoredMatch("duel")
    ada = match.seats[0].user
    adas_browser = client_of(ada)
    assert "Nobody is suspended." in text(moderator.get(URL))
    assert f'name="player" value="{ada.pk}"' in moderator.get(URL, {"q": "ad"}).text
    assert "Give a reason" in decide(moderator, ada, "suspend")

    assert "Account suspended: Spam" in decide(moderator, ada, "suspend", "Spam")
    assert match.row.ended
    assert "Spam" in text(adas_browser.get("/rules/"))
    assert adas_browser.get("/privacy/").status_code == 200

    assert "Ada can play again." in decide(moderator, ada, "restore")
    assert adas_browser.get("/rules/").status_code == 200
    assert LogEntry.objects.filter(user__username="Mia", object_id=ada.pk).count() == 2


@pytest.mark.parametrize("decision", ["suspend", "restore"])
def test_staff_are_the_owners_matter(moderator, decision):
    was_active = decision == "suspend"
    editor = User.objects.create_user("Edi", is_staff=True, is_active=was_active)
    assert "Only the site’s owner" in decide(moderator, editor, decision, "Because")
    assert User.objects.get(pk=editor.pk).is_active == was_active


def test_pupils_cannot_be_found(moderator):
    User.objects.create_user("pupil:1", nickname="Lina", is_pupil=True)
    assert "No player has that name." in text(moderator.get(URL, {"q": "Lina"}))


def test_an_unknown_name_is_refused():
    with pytest.raises(CommandError, match="No account is called 'nobody'"):
        call_command("make_moderator", "nobody")


def test_a_long_search_goes_on_to_a_second_page(moderator):
    User.objects.bulk_create(User(username=f"kim{number}") for number in range(21))
    first, second = (moderator.get(URL, {"q": "kim", "page": page}).text for page in (1, 2))
    assert 'href="?q=kim&amp;page=2"' in first
    assert [page.count('name="player"') for page in (first, second)] == [20, 1]
