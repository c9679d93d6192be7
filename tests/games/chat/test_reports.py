import pytest
from django.contrib.auth.models import Permission
from django.urls import reverse

from accounts.models import User
from accounts.privacy.deletion import delete_player
from games.api import tokens
from games.models import Status
from games.models.chat import ChatMessage
from puzzles.desk import editors
from tests.accounts.pages import text
from tests.games.chat.talking import read, report, say
from tests.support.matches import StoredMatch, account, client_of

QUEUE = "/admin/games/chatreport/"


@pytest.fixture
def match(db):
    """Ben has reported Ada."""
    match = StoredMatch()
    for seat, line in ((1, "Earlier"), (0, "<i>Rude"), (1, "Afterwards")):
        say(match, seat, line)
    report(match, 1, "<i>Rude")
    return match


@pytest.fixture
def staff(db):
    user = User.objects.create_user("Warden", is_staff=True)
    user.user_permissions.add(Permission.objects.get(codename="change_chatreport"))
    return client_of(user)


def decide(client, decision, reason=""):
    message = ChatMessage.objects.get(text="<i>Rude").pk
    fields = {"message": message, "decision": decision, "reason": reason}
    return client.post(QUEUE, fields, follow=True)


def test_staff_see_the_message_and_what_led_to_it_and_no_more(match, staff):
    page = staff.get(QUEUE).text
    assert "&lt;i&gt;Rude" in page
    assert "Earlier" in page
    assert "Afterwards" not in page


def test_editors_see_none_of_it(match):
    editors.appoint(editor := account("Edith"))
    client = client_of(editor)
    assert QUEUE not in client.get(reverse("admin:index")).text
    assert (client.get(QUEUE).status_code, decide(client, "remove").status_code) == (403, 403)


@pytest.mark.parametrize(("decision", "stays"), [("dismiss", True), ("remove", False)])
def test_a_decision_closes_the_report_once(match, staff, decision, stays):
    page = text(decide(staff, decision))
    assert "No report is waiting." in page
    assert ("The message is removed" in page) != stays
    assert ("Rude" in read(match, 1)) == stays
    assert "has been dealt with" in text(decide(staff, "suspend", "Late"))
    assert account("Ada").is_active


def test_suspension_ends_matches_and_tokens_and_says_why(match, staff):
    browser, token = match.client(0), tokens.issue(match.users[0], "script")
    waiting = StoredMatch(seated=1)
    assert "Ada is suspended." in text(decide(staff, "suspend", "Insults"))
    assert match.row.ended
    assert waiting.row.status == Status.ABORTED
    assert tokens.owner_of(token) is None
    assert "The reason given: Insults" in text(browser.get(match.url()))
    assert staff.get(reverse("admin:index")).status_code == 200


def test_suspension_needs_a_reason_and_a_superuser_for_staff(match, staff):
    assert "Give a reason." in text(decide(staff, "suspend"))
    User.objects.filter(username="Ada").update(is_staff=True)
    assert "can't suspend this player" in text(decide(staff, "suspend", "Insults"))
    assert account("Ada").is_active


@pytest.mark.parametrize("decision", ["dismiss", "remove"])
def test_a_report_outlasts_its_authors_deletion_until_it_is_decided(match, staff, decision):
    say(match, 0, "Unreported")
    delete_player(match.users[0])
    assert "Deleted player: <i>Rude" in text(staff.get(QUEUE))
    assert "Rude" not in read(match, 1)
    assert "can't suspend" in text(decide(staff, "suspend", "Insults"))
    assert "No report is waiting." in text(decide(staff, decision))
    assert {one.text for one in ChatMessage.objects.all()} == {"Earlier", "Afterwards"}
