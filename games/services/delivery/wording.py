"""Notices in words, in the active language and time zone. One wording serves every channel."""

from dataclasses import dataclass
from datetime import datetime
from html import unescape

from django.db.models import Prefetch, QuerySet
from django.template.loader import render_to_string

from accounts.models import User
from games.models import Seat
from games.models.notice import Kind, Notice
from games.services import challenges
from games.services.sights import sight_of


@dataclass(frozen=True)
class Worded:
    """Plain text."""

    notice: Notice
    headline: str
    detail: str
    path: str
    is_current: bool
    """False once the turn is played or the challenge settled."""
    deadline: datetime | None


def worded(notices: QuerySet[Notice], user: User) -> list[Worded]:
    """In a fixed number of queries."""
    seats = Prefetch("match__seats", Seat.objects.select_related("user"))
    loaded = notices.select_related("match__edition", "match__rematch_of").prefetch_related(seats)
    unanswered = set(challenges.awaiting(user).values_list("match", flat=True))
    return [_word(notice, user, unanswered) for notice in loaded]


def _word(notice: Notice, user: User, unanswered: set[str]) -> Worded:
    match, seats = notice.match, list(notice.match.seats.all())
    own = next((seat for seat in seats if seat.user_id == user.pk), None)
    deadline = None
    if notice.kind == Kind.CHALLENGE:
        is_current = match.pk in unanswered and own is None
    elif notice.kind == Kind.RESULT:
        is_current = True
    elif own and own.awaited and own.prompted_at == notice.prompted_at:
        is_current, deadline = True, own.deadline
    else:
        is_current = False
    context = {
        "kind": notice.kind,
        "match": sight_of(match, seats, user),
        "is_current": is_current,
        "is_rematch": hasattr(match, "rematch_of"),
        "deadline": deadline,
    }
    headline, detail = (
        " ".join(unescape(render_to_string(f"notices/{part}.html", context)).split())
        for part in ("headline", "detail")
    )
    return Worded(notice, headline, detail, match.get_absolute_url(), is_current, deadline)
