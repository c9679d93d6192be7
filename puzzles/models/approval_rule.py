from django.db import models

from accounts.models import User, dictionary_languages


class ApprovalRule(models.Model):
    """While a language has this row, its unreviewed puzzles do not go out."""

    language = models.CharField(max_length=2, choices=dictionary_languages, unique=True)
    # Days that were already open when the rule was made keep their puzzles.
    first_day = models.DateField()
    # What the rule does is logged in this editor's name.
    editor = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.get_language_display()} {self.first_day}"
