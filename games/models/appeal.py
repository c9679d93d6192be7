"""What players say about a word, and what an editor decides."""

from typing import Self

from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts.models import User, dictionary_languages
from games.models.edition import Edition
from games.words.word_lists import LONGEST_WORD


class Claim(models.TextChoices):
    MISSING = "missing", _("Should be a word")
    NOT_A_WORD = "not_a_word", _("Not a real word")
    OBSCURE = "obscure", _("Too obscure for puzzles")
    OFFENSIVE = "offensive", pgettext_lazy("claim", "Offensive")


class Verdict(models.TextChoices):
    ACCEPT = "accept", pgettext_lazy("verdict", "Accept")
    FEATURED = "featured", _("Feature it in puzzles")
    COMMON = "common", _("Common, but not in puzzles")
    OBSCURE = "obscure", _("Rare, and not in puzzles")
    OFFENSIVE = "offensive", _("Mark as offensive")
    REMOVE = "remove", pgettext_lazy("verdict", "Remove")
    DECLINE = "decline", pgettext_lazy("verdict", "Decline")


class Outcome(models.TextChoices):
    OPEN = "open", pgettext_lazy("appeal", "Waiting")
    UPHELD = "upheld", pgettext_lazy("appeal", "Upheld")
    DECLINED = "declined", pgettext_lazy("appeal", "Declined")


class Ruling(models.Model):
    language = models.CharField(_("language"), max_length=2, choices=dictionary_languages)
    word = models.CharField(_("word"), max_length=LONGEST_WORD, db_index=True)
    verdict = models.CharField(_("verdict"), max_length=10, choices=Verdict)
    note = models.CharField(_("note to the players"), max_length=200, blank=True)
    # None if the dictionary stayed as it was.
    edition = models.OneToOneField(
        Edition, models.PROTECT, null=True, blank=True, verbose_name=_("dictionary edition")
    )
    created_at = models.DateTimeField(_("created"), auto_now_add=True)

    class Meta:
        verbose_name = _("ruling")
        verbose_name_plural = _("rulings")

    def __str__(self) -> str:
        return f"{self.word}: {self.get_verdict_display()}"


class AppealQuerySet(models.QuerySet["Appeal"]):
    def open(self) -> Self:
        return self.filter(outcome=Outcome.OPEN)

    def unseen(self) -> Self:
        return self.exclude(outcome=Outcome.OPEN).filter(seen=False).order_by("-pk")


class Appeal(models.Model):
    user = models.ForeignKey(User, models.CASCADE, related_name="appeals")
    language = models.CharField(max_length=2, choices=dictionary_languages)
    word = models.CharField(max_length=LONGEST_WORD)
    # As the player typed it. Empty if that is not known.
    spelling = models.CharField(max_length=LONGEST_WORD, blank=True, default="")
    claim = models.CharField(max_length=10, choices=Claim)
    outcome = models.CharField(max_length=8, choices=Outcome, default=Outcome.OPEN)
    # None while it is open, and if the dictionary came to agree without a ruling on it.
    ruling = models.ForeignKey(Ruling, models.PROTECT, "appeals", null=True, blank=True)
    points_back = models.PositiveSmallIntegerField(default=0)
    seen = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)

    objects = AppealQuerySet.as_manager()

    class Meta:
        verbose_name = _("word appeal")
        verbose_name_plural = _("word appeals")
        constraints = (
            models.UniqueConstraint(
                fields=("language", "word", "user"),
                condition=Q(outcome="open"),
                name="one_open_appeal_each",
            ),
        )

    def __str__(self) -> str:
        return f"{self.word}: {self.get_claim_display()}"
