"""An order for one puzzle. It is a row, so that a lost task or a restart only delays it."""

from django.db import models
from django.utils import timezone

from accounts.models import User, dictionary_languages
from puzzles.models.puzzle import Kind


class Job(models.Model):
    language = models.CharField(max_length=2, choices=dictionary_languages)
    date = models.DateField()
    kind = models.CharField(max_length=8, choices=Kind)
    # With words it composes a tray. Without, it fills the day if that is empty or rejected.
    words = models.JSONField(default=list)
    theme = models.CharField(max_length=60, blank=True)
    note = models.CharField(max_length=300, blank=True)
    editor = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    tries = models.PositiveSmallIntegerField(default=0)
    # A code of games.kit.refusals. Empty unless the job failed.
    failure = models.CharField(max_length=32, blank=True)
    created_at = models.DateTimeField(auto_now_add=True)
    due_at = models.DateTimeField(null=True, default=timezone.now, db_index=True)
    finished_at = models.DateTimeField(null=True, blank=True, db_index=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.get_kind_display()} {self.date} ({self.language})"
