"""A house word list on its way from a file to an edition."""

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts.models import dictionary_languages
from games.models.edition import Edition
from games.words import imports


class ImportMode(models.TextChoices):
    ADD = imports.ADD, _("Add these words")
    REMOVE = imports.REMOVE, _("Remove these words")
    REPLACE = imports.REPLACE, _("Accept only these words")


class EntryPart(models.TextChoices):
    WORD = "word", _("The word, without number, article or ending")
    FIRST = "first", _("The first word")
    LAST = "last", _("The last word")
    ALL = "all", _("Every word")


class Stage(models.TextChoices):
    READING = "reading", _("Being read")
    PREVIEW = "preview", _("Waiting for your decision")
    UNCLEAR = "unclear", _("Waiting for you to say how to read it")
    IMPORTING = "importing", _("Being imported")
    IMPORTED = "imported", pgettext_lazy("word list", "Imported")
    REFUSED = "refused", pgettext_lazy("word list", "Refused")
    DISCARDED = "discarded", pgettext_lazy("word list", "Discarded")


AT_WORK = (Stage.READING, Stage.IMPORTING)
UNDECIDED = (Stage.PREVIEW, Stage.UNCLEAR)


class WordList(models.Model):
    name = models.CharField(_("file"), max_length=255)
    language = models.CharField(_("language"), max_length=2, choices=dictionary_languages)
    mode = models.CharField(_("effect"), max_length=7, choices=ImportMode, default=ImportMode.ADD)
    stage = models.CharField(_("stage"), max_length=9, choices=Stage, default=Stage.READING)
    # The file until it is done with: a worker may share no disk with the web server.
    content = models.BinaryField(default=b"")
    # Empty until an editor overrules the reader.
    column = models.PositiveSmallIntegerField(_("column"), null=True, blank=True)
    part = models.CharField(_("part of each entry"), max_length=5, choices=EntryPart, blank=True)
    preview = models.JSONField(null=True, blank=True)
    # A refusal's code and details, so that each editor reads it in their own language.
    problem = models.JSONField(null=True, blank=True)
    edition = models.OneToOneField(
        Edition, models.PROTECT, null=True, blank=True, verbose_name=_("dictionary edition")
    )
    created_at = models.DateTimeField(_("created"), auto_now_add=True)
    due_at = models.DateTimeField(null=True, default=timezone.now, editable=False, db_index=True)
    attempts = models.PositiveSmallIntegerField(default=0, editable=False)

    class Meta:
        verbose_name = _("house word list")
        verbose_name_plural = _("house word lists")

    def __str__(self) -> str:
        return self.name
