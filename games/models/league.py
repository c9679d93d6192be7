"""A group's league. Standings are never stored: they are counted from the pairings."""

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from accounts.models import User, dictionary_languages
from games.models.group import Group
from games.models.match import Match, new_match_id


class Rounds(models.TextChoices):
    AT_ONCE = "at_once", _("All at once")
    WEEKLY = "weekly", _("One a week")
    BY_BUTTON = "by_button", _("When I say so")


class LeagueStatus(models.TextChoices):
    OPEN = "open", _("Open for entries")
    PLAYING = "playing", _("Playing")
    FINISHED = "finished", _("Finished")


class League(models.Model):
    """One season of it."""

    id = models.CharField(primary_key=True, max_length=10, default=new_match_id, editable=False)
    group = models.ForeignKey(Group, models.CASCADE, related_name="leagues")
    previous = models.OneToOneField("self", models.SET_NULL, null=True, related_name="following")
    season = models.PositiveSmallIntegerField(default=1)
    mode = models.CharField(max_length=32)
    language = models.CharField(max_length=2, choices=dictionary_languages)
    options = models.JSONField()
    rated = models.BooleanField(help_text="Even so, a match with a guest is casual.")
    rounds = models.CharField(max_length=16, choices=Rounds, default=Rounds.AT_ONCE)
    request_key = models.CharField(max_length=64, null=True, unique=True)  # noqa: DJ001
    created_at = models.DateTimeField(auto_now_add=True)

    status = models.CharField(max_length=8, choices=LeagueStatus, default=LeagueStatus.OPEN)
    started_at = models.DateTimeField(null=True)
    round_count = models.PositiveSmallIntegerField(default=0)
    rounds_begun = models.PositiveSmallIntegerField(default=0)
    seq = models.PositiveIntegerField(default=0, help_text="Counts changes, for open pages.")
    due_at = models.DateTimeField(null=True, db_index=True)
    attempts = models.PositiveSmallIntegerField(default=0)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.mode} {self.id}"

    def get_absolute_url(self) -> str:
        return reverse("league", args=[self.id])


class Entrant(models.Model):
    league = models.ForeignKey(League, models.CASCADE, related_name="entrants", db_index=False)
    user = models.ForeignKey(User, models.PROTECT, related_name="league_entries")
    division = models.PositiveSmallIntegerField(default=1)
    seed = models.PositiveSmallIntegerField(default=0, help_text="Among all entrants, from 0.")
    withdrawn = models.BooleanField(default=False)

    class Meta:
        default_permissions = ()
        constraints = (models.UniqueConstraint(fields=["league", "user"], name="entered_once"),)

    def __str__(self) -> str:
        return f"{self.user_id} in {self.league_id}"


class Verdict(models.TextChoices):
    """A result that does not come from the pairing's match."""

    ENTERED = "entered"
    WALKOVER = "walkover"
    UNSEATED = "unseated"


class Pairing(models.Model):
    league = models.ForeignKey(League, models.CASCADE, related_name="pairings")
    round = models.PositiveSmallIntegerField(help_text="From 1.")
    first = models.ForeignKey(Entrant, models.CASCADE, related_name="+", db_index=False)
    second = models.ForeignKey(Entrant, models.CASCADE, related_name="+")
    match = models.OneToOneField(Match, models.PROTECT, null=True, related_name="pairing")
    verdict = models.CharField(max_length=8, choices=Verdict, blank=True)
    result = models.JSONField(null=True, help_text="Set with the verdict: points, perhaps scores.")

    class Meta:
        default_permissions = ()
        constraints = (models.UniqueConstraint(fields=["first", "second"], name="paired_once"),)

    def __str__(self) -> str:
        return f"{self.first_id} against {self.second_id}"


class ResultEntry(models.Model):
    """The log of what owners entered."""

    pairing = models.ForeignKey(Pairing, models.CASCADE, related_name="entries")
    user = models.ForeignKey(User, models.PROTECT, related_name="+")
    result = models.JSONField(null=True, help_text="Null where an entered result was taken back.")
    at = models.DateTimeField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.pairing_id}: {self.result}"
