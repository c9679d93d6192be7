from datetime import timedelta

import pytest
from allauth.account.models import EmailAddress
from django.core.management import call_command

from accounts.models import User
from accounts.site import in_force
from games.chat import messages
from games.models.appeal import Appeal
from games.models.chat import ChatMessage
from puzzles.desk.curation import first_free_day, require_approval
from puzzles.models import Puzzle
from tests.accounts.pages import text
from tests.support.matches import StoredMatch, client_of

pytestmark = pytest.mark.django_db


def steps_left(client):
    return sum(not step.is_done for step in client.get("/admin/").context["steps"])


def chores_of(client):
    chores = client.get("/admin/").context["chores"]
    assert {client.get(chore.url).status_code for chore in chores} <= {200}
    return [chore.text for chore in chores]


def test_the_list_shrinks_with_each_step_and_then_goes(owner, healthy, smtp, settings):
    assert steps_left(owner) == 6  # The backup and the owner's address are there.
    settings.SITE_URL = "https://games.example.org"
    call_command("site_settings", "--name", "Club")
    assert steps_left(owner) == 4
    in_force.change(imprint_de="Hanna, Berlin", privacy_de="Wenig.")
    assert "Before you go public" in text(owner.get("/admin/"))
    owner.post("/admin/test-mail/")
    assert "Confirm your email address" in text(owner.get("/admin/"))
    assert "hanna@example.org" in text(owner.get("/accounts/email/"))
    assert EmailAddress.objects.filter(user__username="Hanna").update(verified=True) == 1
    assert "Before you go public" not in text(owner.get("/admin/"))


def test_a_family_can_put_the_list_away(owner):
    assert steps_left(owner)
    assert "Before you go public" not in text(owner.post("/admin/checklist/hide/", follow=True))


def test_a_test_mail_names_what_it_lacks(owner, settings):
    assert "Set EMAIL_URL, and restart" in text(owner.post("/admin/test-mail/", follow=True))
    settings.EMAIL_URL = "memorymail://"
    User.objects.update(email="")
    assert "has no email address" in text(owner.post("/admin/test-mail/", follow=True))


def test_each_of_the_staff_sees_the_work_that_is_theirs(owner, healthy):
    assert "Nothing is waiting." in text(owner.get("/admin/"))
    ada, ben = StoredMatch("duel").seats
    messages.say(ada, "rude", "1")
    messages.report(ben, ChatMessage.objects.get().pk)
    Appeal.objects.create(user=ada.user, language="en", word="QZX", claim="missing")
    first = first_free_day()
    days = [first, first + timedelta(1), first + timedelta(7)]
    Puzzle.objects.filter(language="de", date__in=days).update(review="unreviewed")
    call_command("make_editor", ada.user.username)
    call_command("make_moderator", ben.user.username)

    word, report, days = "1 appealed word", "1 reported message", "2 days to review (Deutsch)"
    assert chores_of(owner) == [word, report, days]
    assert chores_of(client_of(ada.user)) == [word, days]
    assert chores_of(client_of(ben.user)) == [report]
    assert "go out as they are" in text(owner.get("/admin/"))
    require_approval("de", ada.user, required=True)
    assert "go out as they are" not in text(owner.get("/admin/"))
