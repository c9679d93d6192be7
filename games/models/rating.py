"""The ledger of finished matches, and what follows from it: histories, tallies and ratings."""

from datetime import datetime

from django.db import models
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts.models import User
from games.models.match import Match
from games.rules.glicko import Skill


class Outcome(models.TextChoices):
    WON = "won", pgettext_lazy("outcome", "Won")
    DRAWN = "drawn", pgettext_lazy("outcome", "Drawn")
    LOST = "lost", pgettext_lazy("outcome", "Lost")
    ANNULLED = "annulled", pgettext_lazy("outcome", "Annulled")


class Ledger(models.Model):  # noqa: DJ008 - never shown
    """One row, whose lock every writer of the models below holds."""

    class Meta:
        default_permissions = ()


class Entry(models.Model):
    """A finished match. Its key is the order of rating, which end times in a race cannot give."""

    match = models.OneToOneField(Match, models.CASCADE, verbose_name=_("match"))
    annulment = models.CharField(_("reason for annulling"), max_length=200, blank=True)

    class Meta:
        verbose_name = _("match result")
        verbose_name_plural = _("match results")
        default_permissions = ("view", "change")

    def __str__(self) -> str:
        return self.match_id


class HistoryRow(models.Model):
    """Each mix of filters has an index that ends in the entry, so no page reads skipped rows."""

    user = models.ForeignKey(User, models.CASCADE, related_name="+", db_index=False)
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="%(class)ss")
    mode = models.CharField(max_length=32)
    outcome = models.CharField(max_length=8, choices=Outcome)

    class Meta:
        abstract = True
        default_permissions = ()


class Result(HistoryRow):
    """How a match went for one account."""

    rating = models.SmallIntegerField(null=True, help_text="Afterwards. Null if it was not rated.")
    change = models.SmallIntegerField(null=True)
    provisional = models.BooleanField(default=False)
    best_word = models.CharField(max_length=32, blank=True)
    best_points = models.PositiveSmallIntegerField(default=0)

    class Meta(HistoryRow.Meta):
        constraints = (models.UniqueConstraint(fields=["user", "entry"], name="result_once"),)
        indexes = (
            models.Index(fields=["user", "mode", "entry"]),
            models.Index(fields=["user", "outcome", "entry"]),
            models.Index(fields=["user", "mode", "outcome", "entry"]),
            models.Index(fields=["user", "best_points", "entry"]),
        )

    def __str__(self) -> str:
        return f"{self.user_id} {self.outcome} {self.entry_id}"


class Encounter(HistoryRow):
    """How a match went for one account against one other."""

    opponent = models.ForeignKey(User, models.CASCADE, related_name="+")
    rated = models.BooleanField(default=False, help_text="And within the pair's daily limit.")

    class Meta(HistoryRow.Meta):
        constraints = (
            models.UniqueConstraint(fields=["user", "opponent", "entry"], name="encounter_once"),
        )
        indexes = (
            models.Index(fields=["user", "opponent", "mode", "entry"]),
            models.Index(fields=["user", "opponent", "outcome", "entry"]),
            models.Index(fields=["user", "opponent", "mode", "outcome", "entry"]),
        )

    def __str__(self) -> str:
        return f"{self.user_id} {self.outcome} {self.entry_id} against {self.opponent_id}"


class Tally(models.Model):
    """Of matches rated or not."""

    user = models.ForeignKey(User, models.CASCADE, related_name="+", db_index=False)
    won = models.PositiveIntegerField(default=0)
    drawn = models.PositiveIntegerField(default=0)
    lost = models.PositiveIntegerField(default=0)

    class Meta:
        abstract = True
        default_permissions = ()

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost


class ModeTally(Tally):
    mode = models.CharField(max_length=32)

    class Meta(Tally.Meta):
        constraints = (models.UniqueConstraint(fields=["user", "mode"], name="one_tally_a_mode"),)

    def __str__(self) -> str:
        return f"{self.user_id} in {self.mode}"


class HeadToHead(Tally):
    opponent = models.ForeignKey(User, models.CASCADE, related_name="+")

    class Meta(Tally.Meta):
        constraints = (
            models.UniqueConstraint(fields=["user", "opponent"], name="one_tally_a_pair"),
        )

    def __str__(self) -> str:
        return f"{self.user_id} against {self.opponent_id}"


class Rating(models.Model):
    user = models.ForeignKey(User, models.CASCADE, related_name="ratings", db_index=False)
    mode = models.CharField(max_length=32)
    rating = models.FloatField(default=Skill.rating)
    deviation = models.FloatField(default=Skill.deviation, help_text="As of the last match.")
    volatility = models.FloatField(default=Skill.volatility)
    matches = models.PositiveIntegerField(default=0)
    rated_at = models.DateTimeField()
    established_until = models.DateTimeField(help_text="When idleness makes it provisional.")
    peak = models.SmallIntegerField(null=True, help_text="The highest that was not provisional.")
    curve = models.JSONField(default=list)

    class Meta:
        default_permissions = ()
        constraints = (models.UniqueConstraint(fields=["user", "mode"], name="one_rating_a_mode"),)
        indexes = (
            models.Index(fields=["mode", "-rating"], name="best_of_a_mode"),
            models.Index(fields=["mode", "-established_until"], name="nearest_to_a_place"),
        )

    def __str__(self) -> str:
        return f"{self.user_id} in {self.mode}: {self.rating:.0f}"

    def skill_at(self, time: datetime) -> Skill:
        return Skill(self.rating, self.deviation, self.volatility).after_idling(
            time - self.rated_at
        )
