"""A player's runs at a puzzle."""

from django.db import models

from accounts.models import User
from puzzles.models.puzzle import Puzzle


class Attempt(models.Model):
    """The one run that is scored."""

    puzzle = models.ForeignKey(Puzzle, models.PROTECT, related_name="attempts")
    user = models.ForeignKey(User, models.CASCADE, related_name="attempts")
    state = models.JSONField()
    score = models.PositiveSmallIntegerField(default=0)
    # Set at the finish; lower ranks first. Milliseconds for towers, words for the tray.
    tie_break = models.PositiveBigIntegerField(null=True, blank=True)
    # Begun while its date was running anywhere, and finished by the day after.
    on_time = models.BooleanField()
    # Where it was begun. A ruling that ends the run needs it to tell the date.
    time_zone = models.CharField(max_length=64, blank=True)
    hints = models.PositiveSmallIntegerField(default=0)
    # Distinct words, folded, that fitted the tower or the tray and are not in the dictionary.
    refused_words = models.JSONField(default=list)
    # The tray's second try, which never touches the score. Null until it is begun.
    perfecting = models.JSONField(null=True, blank=True)
    crowned = models.BooleanField(default=False)
    # The thread was named. Of equal scores, a starred one ranks first.
    starred = models.BooleanField(default=False)
    seq = models.PositiveIntegerField(default=0)
    request_ids = models.JSONField(default=list)
    started_at = models.DateTimeField()
    finished_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = (models.UniqueConstraint(fields=("puzzle", "user"), name="one_run_each"),)
        # Rankings read this alone, and not the rows with their long states.
        indexes = (
            models.Index(
                fields=(
                    "puzzle",
                    "on_time",
                    "finished_at",
                    "user",
                    "score",
                    "tie_break",
                    "starred",
                ),
                name="results_of_a_puzzle",
            ),
        )

    def __str__(self) -> str:
        return f"{self.user}: {self.puzzle}"


class PracticeRun(models.Model):
    """The later of two runs at one puzzle, which met when a guest logged in."""

    puzzle = models.ForeignKey(Puzzle, models.PROTECT, related_name="practice_runs")
    user = models.ForeignKey(User, models.CASCADE, related_name="practice_runs")
    state = models.JSONField()
    score = models.PositiveSmallIntegerField()
    started_at = models.DateTimeField()
    finished_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.user}: {self.puzzle}"
