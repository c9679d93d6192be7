from django.test import Client
from django.utils import timezone

from puzzles.classes import assignments, roll
from tests.puzzles.sets.pages import WINTER, stored_set


class School:
    """A class with a set assigned."""

    def __init__(self, teacher, name="2b", pupils=("Mia", "Jon"), words=WINTER):
        today = timezone.localdate()
        self.teacher = teacher
        self.own = roll.found(teacher, name, today, None)
        self.group = self.own.group
        roll.enrol(self.own, pupils, {}, today)
        self.pupils = {pupil.nickname: pupil for pupil in roll.pupils_of(self.group)}
        self.set = assignments.assign(self.own, stored_set(teacher, words).pk)
        self.url = f"/classes/{self.group.pk}/"

    def card(self, name):
        return self.pupils[name].login_card

    def tablet(self, name, client=None):
        client = client or Client()
        assert client.post(self.card(name).get_absolute_url()).status_code == 302
        return client


def playing_on(client):
    player = client.get("/").context["player"]()
    return player and player.display_name
