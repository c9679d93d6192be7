from django.db import models

from accounts.models import dictionary_languages
from puzzles.rules.thread import LONGEST


class HouseThread(models.Model):
    """An editor's thread. It takes the place of a shipped one with the same name."""

    language = models.CharField(max_length=2, choices=dictionary_languages)
    key = models.CharField(max_length=LONGEST)
    name = models.CharField(max_length=4 * LONGEST)
    # Empty where the row only retires a shipped thread.
    words = models.JSONField(default=list)
    retired = models.BooleanField(default=False)

    class Meta:
        default_permissions = ()
        constraints = (models.UniqueConstraint(fields=("language", "key"), name="one_thread_each"),)

    def __str__(self) -> str:
        return self.name
