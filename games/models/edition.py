from django.db import models
from django.utils.translation import gettext_lazy as _

from accounts.models import dictionary_languages


class Edition(models.Model):
    """One state of a dictionary. Its words never change, so matches and puzzles can pin it."""

    language = models.CharField(_("language"), max_length=2, choices=dictionary_languages)
    number = models.PositiveIntegerField(_("number"))
    base = models.CharField(_("base list"), max_length=32)
    # Of all amendments up to this edition. Empty for the base list as shipped.
    digest = models.CharField(max_length=32, blank=True, default="")
    # Whether future puzzles and appeals have been checked against it.
    followed_up = models.BooleanField(default=False, db_default=False)
    created_at = models.DateTimeField(_("created"), auto_now_add=True)

    class Meta:
        verbose_name = _("dictionary edition")
        verbose_name_plural = _("dictionary editions")
        constraints = (
            models.UniqueConstraint(fields=["language", "number"], name="edition_numbered_once"),
        )

    def __str__(self) -> str:
        return f"{self.get_language_display()} {self.number}"


class Amendment(models.Model):
    """What an edition changed. A row of its own, since every move loads its edition."""

    edition = models.OneToOneField(Edition, models.CASCADE, related_name="amendment")
    step = models.BinaryField()

    def __str__(self) -> str:
        return str(self.edition)
