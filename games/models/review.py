from django.db import models
from django.utils import timezone

from games.models.edition import Edition
from games.models.match import Match
from games.models.packed_json import PackedJSONField


class Review(models.Model):
    """The analysis of a finished match or daily run. It names no player."""

    subject = models.CharField(primary_key=True, max_length=80)
    match = models.OneToOneField(Match, models.CASCADE, null=True, related_name="+")
    edition = models.ForeignKey(Edition, models.PROTECT, related_name="+")

    outline = PackedJSONField(null=True, help_text="The steps, and what to work out for each.")
    findings = PackedJSONField(default=list, help_text="One for each step examined so far.")
    summary = models.JSONField(null=True, help_text="Set once the review is ready.")
    deal = models.TextField(blank=True, help_text="The text behind the match's fingerprint.")

    due_at = models.DateTimeField(
        null=True, default=timezone.now, help_text="When a worker may next take it up."
    )
    failures = models.PositiveSmallIntegerField(default=0)

    class Meta:
        indexes = (
            models.Index(
                fields=["due_at"], condition=models.Q(due_at__isnull=False), name="review_due_at"
            ),
        )

    def __str__(self) -> str:
        return self.subject

    @property
    def failed(self) -> bool:
        return self.summary is None and self.due_at is None

    @property
    def percent(self) -> int:
        return 100 * len(self.findings) // len(self.outline["steps"]) if self.outline else 0
