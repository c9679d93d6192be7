"""People who play together, and their monthly seasons."""

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.models.match import new_match_id, new_secret

MAX_NAME_LENGTH = 40


class Group(models.Model):
    id = models.CharField(primary_key=True, max_length=10, default=new_match_id, editable=False)
    name = models.CharField(_("name"), max_length=MAX_NAME_LENGTH)
    invite = models.CharField(max_length=32, unique=True, default=new_secret)
    request_key = models.CharField(max_length=64, null=True, unique=True)  # noqa: DJ001
    # Its owners are teachers, and its other members pupils. See `puzzles.classes`.
    is_class = models.BooleanField(default=False, db_default=False)
    # Only a class can hide its tables, and only from its pupils.
    shows_rankings = models.BooleanField(default=True, db_default=True)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("group", args=[self.id])

    def lock(self) -> bool:
        """Until the commit, and after any player's lock. False if the group is gone."""
        return Group.objects.select_for_update(no_key=True).filter(pk=self.pk).exists()


class Membership(models.Model):
    """Leaving deletes the row, so the lowest key is the longest-standing member."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="memberships", db_index=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="memberships")
    is_owner = models.BooleanField(default=False)
    since = models.DateField(help_text="The member's own date at joining.")

    class Meta:
        default_permissions = ()
        constraints = (models.UniqueConstraint(fields=["group", "user"], name="member_once"),)

    def __str__(self) -> str:
        return f"{self.user_id} in {self.group_id}"


class SeasonScore(models.Model):
    """A member's month. It repeats their runs' scores, so that a table reads one row for each."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="season_scores", db_index=False)
    user = models.ForeignKey(User, models.PROTECT, related_name="season_scores")
    month = models.DateField(help_text="Its first day.")
    days = models.JSONField(help_text="For towers, tray and stars: a list with each day's number.")
    place = models.PositiveSmallIntegerField(null=True, help_text="Set when the season closes.")

    class Meta:
        default_permissions = ()
        constraints = (
            models.UniqueConstraint(fields=["group", "month", "user"], name="one_score_a_season"),
        )
        indexes = (
            models.Index(fields=["month"], condition=models.Q(place=None), name="season_running"),
        )

    def __str__(self) -> str:
        return f"{self.user_id} in {self.group_id}, {self.month:%Y-%m}"
