"""How passwords are hashed, and which ones are refused, in the site's own words."""

from django.contrib.auth import password_validation
from django.contrib.auth.hashers import Argon2PasswordHasher
from django.core.exceptions import ValidationError
from django.dispatch import Signal
from django.utils.translation import gettext

MAX_PASSWORD_LENGTH = 200

password_replaced = Signal()
"""Sent with `user`, whoever set the new password."""


class Argon2Hasher(Argon2PasswordHasher):
    """Argon2id at 19 MiB and two passes, a setting that OWASP recommends.

    Django's default takes 100 MiB for each log-in, which a small server cannot spare.
    """

    memory_cost = 19 * 1024
    time_cost = 2
    parallelism = 1


class LongEnough(password_validation.MinimumLengthValidator):
    def get_error_message(self) -> str:
        return gettext("A password needs at least %(min_length)d characters.")


class NotTooLong:
    def validate(self, password: str, user: object = None) -> None:
        if len(password) > MAX_PASSWORD_LENGTH:
            raise ValidationError(self.get_help_text(), code="password_too_long")

    def get_help_text(self) -> str:
        text = gettext("A password can have at most %(limit)d characters.")
        return text % {"limit": MAX_PASSWORD_LENGTH}


class UnlikeTheName(password_validation.UserAttributeSimilarityValidator):
    def get_error_message(self) -> str:
        return gettext("That password is too close to your name or email address.")


class NotCommon(password_validation.CommonPasswordValidator):
    def get_error_message(self) -> str:
        return gettext("That password is so common that it is easy to guess.")


class NotOnlyDigits(password_validation.NumericPasswordValidator):
    def get_error_message(self) -> str:
        return gettext("A password needs more than digits.")


class AnnouncesChange:
    """Refuses nothing. Django tells validators of every new password, and has no signal for it."""

    def validate(self, password: str, user: object = None) -> None:
        pass

    def get_help_text(self) -> str:
        return gettext("A new password revokes the account's API tokens.")

    def password_changed(self, password: str, user: object = None) -> None:
        password_replaced.send(type(user), user=user)
