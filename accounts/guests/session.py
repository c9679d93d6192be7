"""A session remembers its guest by id. Guests are never logged in with Django's auth."""

from django.contrib.sessions.backends.base import SessionBase

from accounts.models import User

SESSION_KEY = "guest_id"


def guest_in(session: SessionBase) -> User | None:
    guest_id = session.get(SESSION_KEY)
    if guest_id is None:
        return None
    return User.objects.filter(pk=guest_id, is_guest=True, is_active=True).first()


def remember_guest(session: SessionBase, guest: User) -> None:
    session[SESSION_KEY] = guest.pk


def forget_guest(session: SessionBase) -> None:
    session.pop(SESSION_KEY, None)
