"""A player's one scored run at a puzzle."""

from django.db import models

from accounts.models import User
from puzzles.models.puzzle import Puzzle


class Attempt(models.Model):
    puzzle = models.ForeignKey(Puzzle, models.PROTECT, related_name="attempts")
    user = models.ForeignKey(User, models.CASCADE, related_name="attempts")
    state = models.JSONField()
    score = models.PositiveSmallIntegerField(default=0)
    # Set at the finish; lower ranks first. Milliseconds for towers, words for the tray.
    tie_break = models.PositiveBigIntegerField(null=True, blank=True)
    # Begun before the player's own date had passed the puzzle's, and finished by the day after.
    on_time = models.BooleanField()
    # Where it was begun. A flight out of that zone must not cost the player the next date.
    time_zone = models.CharField(max_length=64, blank=True)
    hints = models.PositiveSmallIntegerField(default=0)
    # Distinct words, folded, that fitted the tower or the tray and are not in the dictionary.
    refused_words = models.JSONField(default=list)
    # The tray's second try, which never touches the score. Null until it is begun.
    perfecting = models.JSONField(null=True, blank=True)
    crowned = models.BooleanField(default=False)
    seq = models.PositiveIntegerField(default=0)
    request_ids = models.JSONField(default=list)
    started_at = models.DateTimeField()
    finished_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = (models.UniqueConstraint(fields=("puzzle", "user"), name="one_run_each"),)

    def __str__(self) -> str:
        return f"{self.user}: {self.puzzle}"
