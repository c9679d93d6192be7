"""One day's puzzle of one kind, in one language."""

from datetime import date

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import dictionary_languages
from games.models import Edition
from puzzles.rules.calendar import newest_date, number_of
from puzzles.rules.daily import AnyDaily
from puzzles.rules.kinds import KINDS


def is_frozen(day: date) -> bool:
    return day <= newest_date(timezone.now())


class Kind(models.TextChoices):
    TOWERS = "towers", _("Daily Towers")
    TRAY = "tray", _("Daily Tray")


class Review(models.TextChoices):
    UNREVIEWED = "unreviewed", _("Unreviewed")
    APPROVED = "approved", _("Approved")
    # Never goes out: a job replaces it, or else the opening of its day does.
    REJECTED = "rejected", _("Rejected")
    # Made at the opening of a day that had nothing fit to go out.
    FALLBACK = "fallback", _("Fallback")


class Puzzle(models.Model):
    language = models.CharField(max_length=2, choices=dictionary_languages)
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
    review = models.CharField(max_length=10, choices=Review, default=Review.UNREVIEWED)
    # The editor's words, folded. Empty for a generated puzzle. As secret as the solutions.
    composed_of = models.JSONField(default=list, blank=True)
    # It fails the check against a newer edition, and keeps its own until an editor decides.
    flagged = models.BooleanField(default=False)
    # Stored for the calendar, which cannot search a month of trays on every visit.
    concern_count = models.PositiveSmallIntegerField(default=0)
    # Goes up with new content, so that nobody approves a puzzle that they have not seen.
    revision = models.PositiveIntegerField(default=1)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        verbose_name = _("daily puzzle")
        verbose_name_plural = _("daily puzzles")
        constraints = (
            models.UniqueConstraint(fields=("language", "kind", "date"), name="one_puzzle_a_day"),
        )
        indexes = (
            models.Index(fields=("date",), name="puzzle_date"),
            models.Index(
                fields=("date",), condition=models.Q(withdrawn=True), name="puzzle_withdrawn"
            ),
        )

    def __str__(self) -> str:
        return f"{self.get_kind_display()} {self.date} ({self.language})"

    @property
    def number(self) -> int:
        return number_of(self.date)

    @property
    def frozen(self) -> bool:
        """Some time zone can open it, so it no longer changes."""
        return is_frozen(self.date)

    @property
    def stamp(self) -> str:
        """A version tag for editors' forms. It changes when the puzzle is replaced or moved."""
        return f"{self.pk}:{self.revision}:{self.date}"

    @property
    def rules(self) -> AnyDaily:
        return KINDS[self.kind].load(self.content, self.solutions)
