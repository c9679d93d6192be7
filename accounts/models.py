"""The one kind of player: an account, or a guest who has not signed up."""

import secrets
from typing import Any, ClassVar

from django.conf import settings
from django.contrib.auth import models as auth
from django.db import models
from django.db.models.functions import Lower
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.names import usernames
from accounts.names.lookalikes import skeleton, skeleton_of
from accounts.site import models as site_models  # noqa: F401 - Django looks for models here


class Language(models.TextChoices):
    """Of the pages. Each has its own name, so that people find theirs on any page."""

    ENGLISH = "en", "English"
    GERMAN = "de", "Deutsch"


def dictionary_languages() -> list[tuple[str, str]]:
    """Choices from a function, so that a new language needs no migration."""
    return list(settings.DICTIONARY_LANGUAGES)


class Theme(models.TextChoices):
    LIGHT = "light", _("Light")
    DARK = "dark", _("Dark")


class BotLevel(models.TextChoices):
    BEGINNER = "beginner", _("Beginner")
    CASUAL = "casual", _("Casual")
    EXPERT = "expert", _("Expert")
    MASTER = "master", _("Master")


class Visibility(models.TextChoices):
    """Who may see a player's profile, and find them in the search and on leaderboards."""

    PUBLIC = "public", _("Everyone")
    GROUPS = "groups", _("My groups")
    PRIVATE = "private", _("Only me")


def shown_name(nickname: str, username: str, is_guest: bool) -> str:
    """Of a person. Long lists call it with the three columns, which is cheaper than a User."""
    return nickname or (gettext("Guest") if is_guest else username)


def guest_name(key: str | None = None) -> str:
    # No account's name can hold a colon, so guests use up nobody's name.
    return f"guest:{key or secrets.token_hex()}"[: usernames.MAX_NAME_LENGTH]


class UserManager(auth.UserManager["User"]):
    def create_guest(self, key: str | None = None, **fields: Any) -> "User":
        return self.create_user(guest_name(key), is_guest=True, **fields)

    def accounts(self) -> models.QuerySet["User"]:
        """People who have signed up."""
        return self.filter(is_guest=False, is_pupil=False, bot_level="", deleted_at=None)

    def named(self, name: str) -> models.QuerySet["User"]:
        """The account with this name, whatever its case: one row or none."""
        return self.accounts().alias(folded=Lower("username")).filter(folded=name.lower())

    def resembling(self, name: str) -> models.QuerySet["User"]:
        """The account that this name could pass for: one row or none."""
        return self.accounts().alias(shape=skeleton_of("username")).filter(shape=skeleton(name))


class User(auth.AbstractUser):
    first_name = None  # type: ignore[assignment]
    last_name = None  # type: ignore[assignment]

    username = models.CharField(
        _("name"),
        max_length=usernames.MAX_NAME_LENGTH,
        unique=True,
        validators=usernames.validators,
        error_messages={"unique": _("That name is taken.")},
    )
    is_guest = models.BooleanField(_("guest"), default=False)
    # Belongs to a class, logs in by card, and meets nobody outside it.
    is_pupil = models.BooleanField(default=False, db_default=False, editable=False)
    nickname = models.CharField(_("nickname"), max_length=usernames.MAX_NAME_LENGTH, blank=True)
    visibility = models.CharField(
        _("profile visible to"),
        max_length=8,
        choices=Visibility,
        default=Visibility.PUBLIC,
        db_default=Visibility.PUBLIC,
    )
    bot_level = models.CharField(_("bot level"), max_length=16, blank=True, choices=BotLevel)
    vacation_until = models.DateTimeField(_("on vacation until"), null=True, blank=True)
    suspension_reason = models.CharField(
        _("reason for suspending"),
        max_length=200,
        blank=True,
        help_text=_("The player sees this while the account is not active."),
    )
    deleted_at = models.DateTimeField(_("deleted"), null=True, blank=True, editable=False)

    # Blank means that the player has not chosen, and the browser decides.
    dictionary_language = models.CharField(
        _("dictionary language"), max_length=2, choices=dictionary_languages, blank=True
    )
    interface_language = models.CharField(
        _("interface language"), max_length=2, choices=Language, blank=True
    )
    chosen_time_zone = models.CharField(_("chosen time zone"), max_length=64, blank=True)
    theme = models.CharField(_("colour scheme"), max_length=5, choices=Theme, blank=True)
    # The chosen one, or else the last that a browser named.
    time_zone = models.CharField(_("time zone"), max_length=64, blank=True)
    table_look = models.BooleanField(_("table look"), default=False)

    objects: ClassVar[UserManager] = UserManager()

    class Meta:
        verbose_name = _("player")
        verbose_name_plural = _("players")
        constraints = (
            models.UniqueConstraint(
                Lower("username"),
                name="username_unique_in_any_case",
                violation_error_message=_("That name is taken."),
            ),
            models.UniqueConstraint(
                skeleton_of("username"),
                name="username_unlike_any_other",
                violation_error_message=_("That name looks too much like another player's."),
            ),
        )

    def __str__(self) -> str:
        return self.display_name

    def lock(self) -> bool:
        """Until the commit, so that a player's requests take turns. False if they are gone."""
        return User.objects.select_for_update(no_key=True).filter(pk=self.pk).exists()

    @property
    def is_bot(self) -> bool:
        return bool(self.bot_level)

    @property
    def on_vacation(self) -> bool:
        return self.vacation_until is not None and self.vacation_until > timezone.now()

    @property
    def display_name(self) -> str:
        if self.deleted_at:
            return gettext("Deleted player")
        if self.is_bot:
            name = gettext("%(level)s bot") % {"level": self.get_bot_level_display()}
            number = self.username.rpartition(":")[2]
            return name if number == "1" else f"{name} {number}"
        return shown_name(self.nickname, self.username, self.is_guest)

    @property
    def has_name(self) -> bool:
        return bool(self.nickname) or not self.is_guest

    @property
    def public_profile(self) -> str:
        """The name in the address of a profile that anyone may open, or else empty."""
        is_account = self.is_active and not (self.is_guest or self.is_bot)
        return self.username if is_account and self.visibility == Visibility.PUBLIC else ""

    def get_full_name(self) -> str:
        return self.display_name

    def get_short_name(self) -> str:
        return self.display_name


class DeviceLink(models.Model):
    """Lets one more browser in as this player. A new link replaces the last."""

    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="+")
    digest = models.CharField(max_length=64, unique=True)
    auth_hash = models.CharField(max_length=128, help_text="A new password voids the link.")
    expires_at = models.DateTimeField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return str(self.user_id)
