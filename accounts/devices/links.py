"""A link that lets one more browser in. It works once, and only its digest is stored."""

import hashlib
import secrets
from datetime import timedelta

from django.utils import timezone
from django.utils.crypto import constant_time_compare

from accounts.models import DeviceLink, User

WORKS_FOR = timedelta(minutes=10)


def issue(user: User) -> str:
    token = secrets.token_urlsafe(24)
    fields = {
        "digest": _digest(token),
        "auth_hash": user.get_session_auth_hash(),
        "expires_at": timezone.now() + WORKS_FOR,
    }
    DeviceLink.objects.update_or_create(user=user, defaults=fields)
    return token


def owner_of(token: str) -> User | None:
    working = DeviceLink.objects.filter(expires_at__gt=timezone.now(), user__is_active=True)
    link = working.filter(digest=_digest(token)).select_related("user").first()
    if link and constant_time_compare(link.auth_hash, link.user.get_session_auth_hash()):
        return link.user
    return None


def use_up(token: str) -> bool:
    """True for only one of two browsers that try in the same instant."""
    deleted, _ = DeviceLink.objects.filter(digest=_digest(token)).delete()
    return bool(deleted)


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
