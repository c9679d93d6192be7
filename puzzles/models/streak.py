"""Dates in a row on which a player scored on time."""

from django.db import models

from accounts.models import User


class StreakSpan(models.Model):
    """A streak is one row however long it grows, and a date that has counted stays counted."""

    user = models.ForeignKey(User, models.CASCADE, related_name="streak_spans")
    first_day = models.DateField()
    last_day = models.DateField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.first_day} – {self.last_day}"
