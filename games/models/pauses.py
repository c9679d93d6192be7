"""Times during which turn deadlines stand still."""

from django.db import models

from accounts.models import User


class Vacation(models.Model):
    user = models.ForeignKey(User, models.CASCADE, related_name="vacations")
    starts_at = models.DateTimeField()
    ends_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.starts_at:%F} to {self.ends_at:%F}"


class Outage(models.Model):
    starts_at = models.DateTimeField(unique=True)
    ends_at = models.DateTimeField(db_index=True)
    spread = models.BooleanField(default=False, help_text="Running matches have been woken.")

    def __str__(self) -> str:
        return f"{self.starts_at:%F %T} to {self.ends_at:%F %T}"


class Pulse(models.Model):
    """One row: when the site was last known to be running."""

    at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.at:%F %T}"
