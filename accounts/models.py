"""The one kind of player: an account, or a guest who has not signed up."""

import secrets
from typing import Any, ClassVar

from django.contrib.auth import models as auth
from django.db import models
from django.db.models.functions import Lower
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts import usernames


class Language(models.TextChoices):
    # Each in its own language, so that people find theirs on a page they cannot read.
    ENGLISH = "en", "English"
    GERMAN = "de", "Deutsch"


def guest_name(key: str | None = None) -> str:
    # No account's name can hold a colon, so guests use up nobody's name.
    return f"guest:{key or secrets.token_hex()}"[: usernames.MAX_NAME_LENGTH]


class UserManager(auth.UserManager["User"]):
    def create_guest(self, key: str | None = None, **fields: Any) -> "User":
        return self.create_user(guest_name(key), is_guest=True, **fields)

    def named(self, name: str) -> models.QuerySet["User"]:
        """The account with this name, whatever its case: one row or none."""
        accounts = self.filter(is_guest=False).alias(folded=Lower("username"))
        return accounts.filter(folded=name.lower())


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
    nickname = models.CharField(_("nickname"), max_length=usernames.MAX_NAME_LENGTH, blank=True)

    # Blank means that the player has not chosen, and the browser decides.
    dictionary_language = models.CharField(
        _("dictionary language"), max_length=2, choices=Language, blank=True
    )
    interface_language = models.CharField(
        _("interface language"), max_length=2, choices=Language, blank=True
    )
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
        )

    def __str__(self) -> str:
        return self.display_name

    @property
    def display_name(self) -> str:
        if self.is_guest:
            return self.nickname or gettext("Guest")
        return self.username

    def get_full_name(self) -> str:
        return self.display_name

    def get_short_name(self) -> str:
        return self.display_name
