import pytest
from django.urls import reverse
from django.utils import timezone

from accounts.login.suspension import suspend
from games.groups import members
from games.kit.errors import Forbidden
from games.lobby import challenges, rematches
from games.lobby.waiting_room import Setup
from games.models import Group, Match
from puzzles.classes import roll
from tests.accounts.pages import text
from tests.support.matches import account, client_of


@pytest.fixture
def bob(school):
    roll.add_teacher(school.group.invite, account("Bob"), timezone.localdate())
    return account("Bob")


def test_a_removed_teacher_cannot_come_back_by_the_link_that_they_saw(school, bob):
    seen = Group.objects.get().invite
    members.leave(school.group, bob, removed_by=school.own)
    assert Group.objects.get().invite != seen


def test_a_removed_teacher_meets_no_pupil_again(school, bob, django_capture_on_commit_callbacks):
    setup = Setup("stack_spell", "en", 2, group=school.group.pk)
    running, _ = (challenges.challenge(bob, pupil, setup) for pupil in school.pupils.values())
    challenges.accept(running.pk, running.challenges.get().user)
    with django_capture_on_commit_callbacks(execute=True):
        members.leave(school.group, bob, removed_by=school.own)
    assert all(match.ended for match in Match.objects.all())
    for seat in running.seats.all():
        with pytest.raises(Forbidden):
            rematches.rematch(running.pk, seat.user)


def test_the_last_active_teacher_cannot_leave(school, bob):
    suspend(bob, "")
    page = client_of(school.teacher).post(
        reverse("leave_group", args=[school.group.pk]), follow=True
    )
    assert "A class needs a teacher." in text(page)
    assert len(roll.pupils_of(school.group)) == 2
