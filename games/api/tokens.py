"""API tokens."""

import hashlib
import secrets

from django.db import transaction
from django.utils.crypto import salted_hmac

from accounts.models import User
from games.kit.errors import TooMany
from games.models.token import Token

MAX_TOKENS = 20


def issue(user: User, label: str) -> str:
    """The secret, which can never be shown again."""
    secret = f"rs_{secrets.token_urlsafe(32)}"
    Token.objects.create(user=user, label=label, digest=_digest(secret))
    return secret


@transaction.atomic
def issue_once(user: User, label: str, request_id: str) -> str:
    """For the form. The same request gives the same secret, which is derived and never stored."""
    user.lock()
    request_id = request_id or secrets.token_hex()
    token = user.tokens.filter(request_digest=_digest(request_id)).first()
    if token is None:
        if user.tokens.count() >= MAX_TOKENS:
            raise TooMany("too_many_tokens")
        token = user.tokens.create(
            label=label, digest=secrets.token_hex(), request_digest=_digest(request_id)
        )
    # With the row's time, so that a repeat cannot bring a revoked secret back.
    source = f"{token.pk}:{token.created_at.isoformat()}:{request_id}"
    secret = f"rs_{salted_hmac(__name__, source, algorithm='sha256').hexdigest()}"
    user.tokens.filter(pk=token.pk).update(digest=_digest(secret))
    return secret


def revoke(user: User, token_id: int) -> None:
    user.tokens.filter(pk=token_id).delete()


def revoke_all(user: User, **_signal: object) -> None:
    user.tokens.all().delete()


def owner_of(secret: str) -> User | None:
    return User.objects.filter(
        tokens__digest=_digest(secret), is_active=True, is_pupil=False
    ).first()


def _digest(secret: str) -> str:
    # 256 random bits need neither salt nor a slow hash.
    return hashlib.sha256(secret.strip().encode(errors="replace")).hexdigest()
