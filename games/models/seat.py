from datetime import timedelta

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.models.match import Match


class Seat(models.Model):
    """A player's place in a match, with the few facts that lists sort and filter by."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField(_("seat"))
    user = models.ForeignKey(User, models.PROTECT, related_name="seats", db_index=False)

    # Both move only with this seat's own view: shared ones would betray a rival's solving time.
    seq = models.PositiveIntegerField(default=0)
    changed_at = models.DateTimeField(default=timezone.now)

    active = models.BooleanField(default=True, help_text="Still in a match that has not ended.")
    awaited = models.BooleanField(default=False, help_text="The match waits for this seat.")
    left = models.CharField(max_length=16, blank=True, help_text="Why the player left, if so.")
    in_browser = models.BooleanField(
        default=False, db_default=False, help_text="Has seen a live match's waiting room."
    )
    prompted_at = models.DateTimeField(null=True)
    deadline = models.DateTimeField(null=True)
    postponed = models.DurationField(default=timedelta, help_text="How far that has been moved.")
    notify_at = models.DateTimeField(null=True, help_text="Since when a turn or result is news.")
    warn_at = models.DateTimeField(null=True, help_text="When to see if its time is running out.")
    score = models.PositiveIntegerField(_("score"), default=0)
    rank = models.PositiveSmallIntegerField(_("place"), null=True)

    think_at = models.DateTimeField(null=True, help_text="When a worker may take up a bot's turn.")
    think_attempts = models.PositiveSmallIntegerField(default=0)
    plan = models.JSONField(null=True, help_text="A bot's next action. Secret.")
    plan_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ("number",)
        verbose_name = _("seat")
        verbose_name_plural = _("seats")
        constraints = (
            models.UniqueConstraint(fields=["match", "number"], name="seat_taken_once"),
            models.UniqueConstraint(fields=["match", "user"], name="one_seat_a_player"),
        )
        indexes = (
            models.Index(fields=["user", "active", "-changed_at"], name="seats_of_a_player"),
            models.Index(
                fields=["think_at"],
                condition=models.Q(think_at__isnull=False),
                name="seat_think_at",
            ),
            models.Index(
                fields=["notify_at"],
                condition=models.Q(notify_at__isnull=False),
                name="seat_notify_at",
            ),
            models.Index(
                fields=["warn_at"], condition=models.Q(warn_at__isnull=False), name="seat_warn_at"
            ),
        )

    def __str__(self) -> str:
        return f"{self.match_id} #{self.number}"
