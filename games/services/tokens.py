"""API tokens."""

import hashlib
import secrets

from accounts.models import User
from games.models.token import Token


def issue(user: User, label: str) -> str:
    """The secret, which can never be shown again."""
    secret = f"rs_{secrets.token_urlsafe(32)}"
    Token.objects.create(user=user, label=label, digest=_digest(secret))
    return secret


def revoke(user: User, token_id: int) -> None:
    user.tokens.filter(pk=token_id).delete()


def revoke_all(user: User, **_signal: object) -> None:
    user.tokens.all().delete()


def owner_of(secret: str) -> User | None:
    return User.objects.filter(tokens__digest=_digest(secret), is_active=True).first()


def _digest(secret: str) -> str:
    # 256 random bits need neither salt nor a slow hash.
    return hashlib.sha256(secret.strip().encode(errors="replace")).hexdigest()
