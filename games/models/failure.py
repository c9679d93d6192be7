from django.db import models
from django.utils.translation import gettext_lazy as _


class Work(models.TextChoices):
    BOTS = "bots", _("Bots’ turns")
    REVIEWS = "reviews", _("Reviews of matches and runs")
    DELIVERIES = "deliveries", _("Mails and pushes")
    PUZZLES = "puzzles", _("Ordered puzzles")
    WORD_LISTS = "word_lists", _("Uploaded word lists")
    DEADLINES = "deadlines", _("Clocks of matches")
    NOTICES = "notices", _("Raising notices")
    OFFERS = "offers", _("Calling off open matches")
    LEAGUES = "leagues", _("Leagues")
    TASKS = "tasks", _("Other tasks")


class Failure(models.Model):
    """A row that background work gave up on, or had to skip. The status page lists these."""

    work = models.CharField(max_length=16, choices=Work)
    subject = models.CharField(max_length=80, help_text="The row's primary key.")
    # Only the class, because an error's message can quote a match's secrets.
    error = models.CharField(max_length=80)
    at = models.DateTimeField(db_index=True)

    class Meta:
        default_permissions = ()
        constraints = (
            models.UniqueConstraint(fields=["work", "subject"], name="failure_listed_once"),
        )

    def __str__(self) -> str:
        return f"{self.subject} ({self.error})"
