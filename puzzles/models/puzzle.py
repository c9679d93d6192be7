"""One day's puzzle of one kind, in one language."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from accounts.models import Language
from games.models import Edition
from puzzles.rules.calendar import number_of
from puzzles.rules.daily import AnyDaily
from puzzles.rules.kinds import KINDS


class Kind(models.TextChoices):
    TOWERS = "towers", _("Daily Towers")
    TRAY = "tray", _("Daily Tray")


class Puzzle(models.Model):
    language = models.CharField(max_length=2, choices=Language)
    date = models.DateField()
    kind = models.CharField(max_length=8, choices=Kind)
    edition = models.ForeignKey(Edition, models.PROTECT, related_name="puzzles")
    # Both are secret. Pages get an AttemptSight, never these.
    content = models.JSONField()
    solutions = models.JSONField()
    # Predicted, from 0 to 100. Comparable within one kind and language.
    difficulty = models.PositiveSmallIntegerField()
    theme = models.CharField(_("theme"), max_length=60, blank=True)
    note = models.CharField(_("note"), max_length=300, blank=True)
    withdrawn = models.BooleanField(_("withdrawn"), default=False)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("language", "kind", "date"), name="one_puzzle_a_day"),
        )

    def __str__(self) -> str:
        return f"{self.get_kind_display()} {self.date} ({self.language})"

    @property
    def number(self) -> int:
        return number_of(self.date)

    @property
    def rules(self) -> AnyDaily:
        return KINDS[self.kind].load(self.content, self.solutions)
