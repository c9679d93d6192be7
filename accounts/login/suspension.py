"""Shutting a player out, and telling them why."""

from http import HTTPStatus

from django.contrib import auth
from django.contrib.sessions.backends.base import SessionBase
from django.dispatch import Signal
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext

from accounts.guests import session as guests
from accounts.models import User
from accounts.refusal_json import refusal_json

player_gone = Signal()
"""Sent with a suspended or deleted `user`, to end all that waits for them."""


def suspend(user: User, reason: str) -> None:
    """Sessions and tokens work for active players only, so this ends them all at once."""
    user.is_active, user.suspension_reason = False, reason
    user.save(update_fields=["is_active", "suspension_reason"])
    player_gone.send(User, user=user)


def suspended_in(session: SessionBase) -> User | None:
    """The suspended player whom this session was logged in as, if any."""
    user_id = session.get(auth.SESSION_KEY) or session.get(guests.SESSION_KEY)
    if user_id is None:
        return None
    user = User.objects.filter(pk=user_id, is_active=False, deleted_at=None).first()
    if user is None:  # The player was deleted. Forget the id, or every page would look it up.
        session.flush()
    return user


def refusal(request: HttpRequest, user: User) -> HttpResponse:
    status = HTTPStatus.FORBIDDEN
    if request.content_type == "application/json":
        message = f"{gettext('This account is suspended.')} {user.suspension_reason}".strip()
        return refusal_json("suspended", message, status)
    context = {"reason": user.suspension_reason, "in_session": suspended_in(request.session)}
    return render(request, "account/account_inactive.html", context, status=status)
