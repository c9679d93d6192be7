"""Puzzles that players make of their own words, the runs at them, and reports about them."""

import secrets

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.models import Edition
from games.rules import codec
from puzzles.models.puzzle import Kind
from puzzles.rules.sets import Entry, SetTowers, SetTray
from puzzles.rules.tray import DailyTray

MAX_TITLE_LENGTH = 60
MAX_REASON_LENGTH = 300
ID_LENGTH = 12
_ID_CHARACTERS = "bcdfghjkmnpqrstvwxz23456789"


def new_set_id() -> str:
    """The link is all that guards a set. Without vowels, it spells no word."""
    return "".join(secrets.choice(_ID_CHARACTERS) for _ in range(ID_LENGTH))


class PuzzleSetQuerySet(models.QuerySet["PuzzleSet"]):
    def playable(self) -> "PuzzleSetQuerySet":
        return self.filter(taken_down_at=None, maker__is_active=True)


class PuzzleSet(models.Model):
    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_set_id)
    maker = models.ForeignKey(User, models.CASCADE, related_name="puzzle_sets")
    title = models.CharField(max_length=MAX_TITLE_LENGTH)
    kind = models.CharField(max_length=8, choices=Kind, default=Kind.TOWERS)
    edition = models.ForeignKey(Edition, models.PROTECT, related_name="+")
    # Only the maker's word cracks a tower.
    exact = models.BooleanField(default=True)
    # Each with `key`, `spelling` and `clue`. Read them through `entries`.
    words = models.JSONField()
    # The list as the maker wrote it, for editing.
    text = models.TextField(blank=True)
    # A tray's stacks and its perfect line.
    tray = models.JSONField(null=True, blank=True)
    # Counts changes of the words, which are possible until someone has played.
    revision = models.PositiveIntegerField(default=0)
    # A digest of the request that made it, so that a repeat makes no second one.
    request_key = models.CharField(max_length=64, blank=True)
    created_at = models.DateTimeField(auto_now_add=True)
    taken_down_at = models.DateTimeField(null=True, blank=True)

    objects = PuzzleSetQuerySet.as_manager()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("set", args=[self.pk])

    @property
    def language(self) -> str:
        return self.edition.language

    @property
    def entries(self) -> tuple[Entry, ...]:
        return codec.load(tuple[Entry, ...], self.words)

    @property
    def rules(self) -> SetTowers | SetTray:
        if self.kind == Kind.TOWERS:
            return SetTowers.of(self.entries, exact=self.exact, revision=self.revision)
        tray = DailyTray.load(self.tray["content"], self.tray["solutions"])
        return SetTray(tray.content, tray.solutions, self.entries, self.revision)


class SetRun(models.Model):
    puzzle_set = models.ForeignKey(PuzzleSet, models.CASCADE, "runs", db_index=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="set_runs")
    state = models.JSONField()
    score = models.PositiveSmallIntegerField(default=0)
    request_ids = models.JSONField(default=list)
    seq = models.PositiveIntegerField(default=0)
    started_at = models.DateTimeField()
    finished_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        default_permissions = ()
        constraints = (
            models.UniqueConstraint(fields=("puzzle_set", "user"), name="one_run_at_a_set"),
        )

    def __str__(self) -> str:
        return f"{self.user}: {self.puzzle_set}"


class SetReport(models.Model):
    puzzle_set = models.ForeignKey(PuzzleSet, models.CASCADE, "reports", db_index=False)
    reporter = models.ForeignKey(User, models.CASCADE, related_name="+")
    reason = models.CharField(max_length=MAX_REASON_LENGTH, blank=True)
    created_at = models.DateTimeField(auto_now_add=True)
    decided_at = models.DateTimeField(null=True, blank=True, db_index=True)

    class Meta:
        verbose_name = _("set report")
        verbose_name_plural = _("set reports")
        default_permissions = ("view", "change")
        constraints = (
            models.UniqueConstraint(fields=("puzzle_set", "reporter"), name="set_reported_once"),
        )

    def __str__(self) -> str:
        return f"#{self.pk}"
