"""The owner's settings, the logo, invitations to sign up, and what has gone wrong lately."""

import secrets
from datetime import datetime, timedelta
from typing import ClassVar

from django.conf import settings
from django.core.validators import MaxValueValidator, RegexValidator
from django.db import models
from django.templatetags.static import static
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import get_language, gettext
from django.utils.translation import gettext_lazy as _

MAX_PAGE_LENGTH = 50_000
INVITATIONS_LAST = timedelta(days=14)

# The name goes into mail headers.
one_line = RegexValidator(
    r"[\x00-\x1f\x7f-\x9f\u2028\u2029]", _("Remove the control characters."), inverse_match=True
)


class Signup(models.TextChoices):
    OPEN = "open", _("Anyone can sign up")
    INVITE = "invite", _("By invitation")
    CLOSED = "closed", _("Nobody can sign up")


class SiteSettings(models.Model):
    """One row, or none until the owner changes something. Read it through `in_force`."""

    LONG_FIELDS: ClassVar = ("imprint_en", "imprint_de", "privacy_en", "privacy_de")

    id = models.PositiveSmallIntegerField(primary_key=True, default=1, editable=False)
    name = models.CharField(
        _("name of the site"), max_length=40, default="Riddlestack", validators=[one_line]
    )
    tagline_en = models.CharField(
        _("tagline in English"), max_length=160, blank=True, validators=[one_line]
    )
    tagline_de = models.CharField(
        _("tagline in German"), max_length=160, blank=True, validators=[one_line]
    )
    logo_digest = models.CharField(max_length=16, blank=True, editable=False)

    signup = models.CharField(_("sign-up"), max_length=6, choices=Signup, default=Signup.OPEN)
    guests = models.BooleanField(_("guests can play without an account"), default=True)
    members_only = models.BooleanField(_("only members can see the site"), default=False)
    lobby = models.BooleanField(_("lobby, where strangers find each other"), default=True)
    chat = models.BooleanField(_("chat in matches"), default=True)
    # Those left out, so that a language added later is on offer.
    hidden_word_languages = models.JSONField(default=list, editable=False)
    hidden_page_languages = models.JSONField(default=list, editable=False)

    imprint_en = models.TextField(_("imprint in English"), max_length=MAX_PAGE_LENGTH, blank=True)
    imprint_de = models.TextField(_("imprint in German"), max_length=MAX_PAGE_LENGTH, blank=True)
    privacy_en = models.TextField(
        _("privacy page in English"), max_length=MAX_PAGE_LENGTH, blank=True
    )
    privacy_de = models.TextField(
        _("privacy page in German"), max_length=MAX_PAGE_LENGTH, blank=True
    )

    # For the list "Before you go public".
    reviewed = models.BooleanField(default=False, editable=False)
    mail_tested = models.BooleanField(default=False, editable=False)
    checklist_hidden = models.BooleanField(default=False, editable=False)

    class Meta:
        verbose_name = verbose_name_plural = _("site settings")
        default_permissions = ("change",)
        permissions = (("suspend_player", "Can suspend and restore players"),)
        constraints = (models.CheckConstraint(condition=models.Q(id=1), name="one_site"),)

    def __str__(self) -> str:
        return self.name

    @property
    def tagline(self) -> str:
        """In the page's language if it has one there."""
        own: str = getattr(self, f"tagline_{get_language()}", "")
        return own or self.tagline_en or self.tagline_de

    @property
    def description(self) -> str:
        return self.tagline or gettext(
            "Two word games with stones and tiles: new puzzles every day, and matches with friends."
        )

    @property
    def admits_guests(self) -> bool:
        return self.guests and not self.members_only

    @property
    def signup_is_open(self) -> bool:
        return self.signup == Signup.OPEN

    @property
    def word_languages(self) -> dict[str, str]:
        return _without(settings.DICTIONARY_LANGUAGES, self.hidden_word_languages)

    @property
    def page_languages(self) -> dict[str, str]:
        return _without(settings.LANGUAGES, self.hidden_page_languages)

    def word_language(self, *wishes: str | None) -> str:
        """The first wish that is on offer, or else any that is."""
        return _first_among(self.word_languages, wishes)

    def page_language(self, *wishes: str) -> str:
        return _first_among(self.page_languages, wishes)

    def icon_url(self, name: str = "icon") -> str:
        """One of `logo.ICONS`: the owner's logo, or the one that is shipped."""
        if self.logo_digest:
            return reverse("site_icon", args=[self.logo_digest, name])
        return static("img/icon.svg" if name == "icon" else f"img/{name}.png")

    @property
    def touch_icon_url(self) -> str:
        return self.icon_url("apple-touch-icon")


def _without(languages: list[tuple[str, str]], hidden: list[str]) -> dict[str, str]:
    return {code: name for code, name in languages if code not in hidden} or dict(languages)


def _first_among(offered: dict[str, str], wishes: tuple[str | None, ...]) -> str:
    return next(code for code in (*wishes, *offered) if code and code in offered)


class SiteIcon(models.Model):
    """The logo in one size. In the database, so that backups and every server have it."""

    name = models.CharField(max_length=20, unique=True)
    png = models.BinaryField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.name


def new_invitation_token() -> str:
    return secrets.token_urlsafe(16)


def invitation_expiry() -> datetime:
    return timezone.now() + INVITATIONS_LAST


class Invitation(models.Model):
    """A link that lets people sign up while sign-up is by invitation."""

    token = models.CharField(
        max_length=32, unique=True, default=new_invitation_token, editable=False
    )
    note = models.CharField(_("who it is for"), max_length=80)
    places = models.PositiveSmallIntegerField(
        _("sign-ups left"), default=1, validators=[MaxValueValidator(1000)]
    )
    expires_at = models.DateTimeField(_("works until"), default=invitation_expiry)

    class Meta:
        verbose_name = _("invitation to sign up")
        verbose_name_plural = _("invitations to sign up")

    def __str__(self) -> str:
        return self.note


class Incident(models.Model):
    """Something that is amiss, such as a backup that failed. It goes once that is mended."""

    key = models.CharField(max_length=60, unique=True)
    detail = models.CharField(max_length=300, blank=True)
    began_at = models.DateTimeField()
    seen_at = models.DateTimeField()
    mailed_at = models.DateTimeField(null=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.key
