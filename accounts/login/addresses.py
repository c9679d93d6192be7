"""Email addresses. Until it is confirmed, an address proves nothing and keeps nobody out."""

from allauth.account.models import EmailAddress
from django.contrib.auth.tokens import PasswordResetTokenGenerator
from django.db.models import QuerySet

from accounts.models import User


def confirmed_addresses(user: User) -> list[str]:
    confirmed = EmailAddress.objects.filter(user=user, verified=True)
    return sorted(confirmed.values_list("email", flat=True))


def owners_of(email: str) -> QuerySet[User]:
    """The account that has confirmed this address: one row or none."""
    confirmed = EmailAddress.objects.filter(email=email.lower(), verified=True)
    return User.objects.filter(pk__in=confirmed.values("user"))


def replace_addresses(user: User) -> None:
    """Make `user.email` the account's only address. A new one starts unconfirmed."""
    addresses = EmailAddress.objects.filter(user=user)
    addresses.exclude(email=user.email).delete()
    if user.email:
        addresses.update_or_create(user=user, email=user.email, defaults={"primary": True})


class ResetTokens(PasswordResetTokenGenerator):
    """A reset link works only while the account's confirmed address stays the same."""

    def _make_hash_value(self, user: User, timestamp: int) -> str:
        return super()._make_hash_value(user, timestamp) + "|".join(confirmed_addresses(user))
