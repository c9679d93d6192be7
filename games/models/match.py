import secrets
from typing import Any

from django.db import models
from django.urls import reverse
from django.utils.crypto import get_random_string
from django.utils.translation import gettext_lazy as _

from accounts.models import User, dictionary_languages
from games.models.edition import Edition
from games.rules import codec
from games.rules.mode import AnyMode
from games.rules.party.mode import PARTY
from games.rules.registry import MODES, VERSIONS
from games.rules.sides import Sides


def new_match_id() -> str:
    return get_random_string(10)


def new_secret() -> str:
    return secrets.token_urlsafe(16)


class Status(models.TextChoices):
    OPEN = "open", _("Waiting for players")
    PLAYING = "playing", _("Playing")
    FINISHED = "finished", _("Finished")
    ABORTED = "aborted", _("Aborted")


class Match(models.Model):
    """Holds every secret of a match. Pages and the API get a MatchSight instead."""

    id = models.CharField(primary_key=True, max_length=10, default=new_match_id, editable=False)
    mode = models.CharField(_("game"), max_length=32)
    mode_version = models.PositiveSmallIntegerField()
    language = models.CharField(_("language"), max_length=2, choices=dictionary_languages)
    edition = models.ForeignKey(Edition, models.PROTECT, related_name="+")
    options = models.JSONField(_("options"))
    live = models.BooleanField(default=False, help_text="Repeats the option, for an index.")
    seat_count = models.PositiveSmallIntegerField(_("seats"))
    rated = models.BooleanField(_("rated"), default=False)
    hosted = models.BooleanField(
        default=True, db_default=True, help_text="A player set it up, and not the site."
    )
    private = models.BooleanField(
        default=False, db_default=False, help_text="Outsiders cannot tell that it exists."
    )
    group = models.ForeignKey(
        "games.Group",
        models.SET_NULL,
        null=True,
        related_name="matches",
        help_text="Its members may watch, although it is private.",
    )
    device_owner = models.ForeignKey(
        User,
        models.SET_NULL,
        null=True,
        related_name="device_matches",
        help_text="Acts for every seat, as the players pass one device round.",
    )
    no_show_forfeits = models.BooleanField(
        default=False, db_default=False, help_text="Leaving early loses, and does not abort."
    )
    forfeited = models.BooleanField(
        default=False, db_default=False, help_text="It ended so, before it got under way."
    )
    invite = models.CharField(max_length=32, unique=True, default=new_secret)
    seed = models.CharField(max_length=32, default=new_secret)
    deal_hash = models.CharField(max_length=64, blank=True)

    status = models.CharField(_("status"), max_length=8, choices=Status, default=Status.OPEN)
    state = models.JSONField(null=True)
    move_count = models.PositiveIntegerField(default=0)
    seq = models.PositiveIntegerField(default=0, help_text="Counts the changes a spectator saw.")
    wake_at = models.DateTimeField(null=True, help_text="When a clock or a bot is next due.")

    created_at = models.DateTimeField(_("created"), auto_now_add=True)
    started_at = models.DateTimeField(_("started"), null=True)
    ended_at = models.DateTimeField(_("ended"), null=True)

    class Meta:
        verbose_name = _("match")
        verbose_name_plural = _("matches")
        indexes = (
            models.Index(
                fields=["wake_at"], condition=models.Q(wake_at__isnull=False), name="match_wake_at"
            ),
            models.Index(
                fields=["created_at"], condition=models.Q(status="open"), name="match_open"
            ),
            models.Index(
                fields=["created_at"],
                condition=models.Q(status="open", live=True),
                name="match_open_live",
            ),
        )

    def __str__(self) -> str:
        return f"{self.mode} {self.id}"

    def get_absolute_url(self) -> str:
        return reverse("match", args=[self.id])

    @property
    def rules(self) -> AnyMode:
        """Only until the match is reviewed: old rules are dropped after their last review."""
        return PARTY if self.is_party else VERSIONS[self.mode, self.mode_version]

    @property
    def is_party(self) -> bool:
        """It shares the referee, but no page, list or call of matches: see `games.parties`."""
        return self.mode == PARTY.key

    @property
    def sides(self) -> Sides:
        return MODES[self.mode].sides(self.options, self.seat_count)

    @property
    def ended(self) -> bool:
        return self.status in (Status.FINISHED, Status.ABORTED)

    def load_options(self) -> Any:
        return codec.load(self.rules.options_type, self.options)

    def load_state(self) -> Any:
        return codec.load(self.rules.state_type, self.state)
