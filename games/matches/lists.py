"""A player's matches, in a fixed number of queries."""

from collections.abc import Iterable
from itertools import groupby

from django.db.models import F, Prefetch, QuerySet

from accounts.models import User
from games.matches.sights import MatchSight, sight_of
from games.models import Match, Seat, Status
from games.models.offer import CallOff, Challenge
from games.models.prepared import prepared
from games.social import relations

MAX_URGENT = 5
_URGENT_FIRST = ("-awaited", F("deadline").asc(nulls_last=True), "-changed_at")


def awaited_seats(user: User) -> QuerySet[Seat]:
    return Seat.objects.filter(user=user, active=True, awaited=True)


def awaiting_matches(user: User) -> list[MatchSight]:
    """The most urgent few, in one query."""
    tables = groupby(_seats_of_urgent_matches(user), key=lambda seat: seat.match)
    return [sight_of(match, list(seats), user) for match, seats in tables]


@prepared
def _seats_of_urgent_matches(user: User) -> QuerySet[Seat]:
    urgent = awaited_seats(user).order_by(*_URGENT_FIRST).values("match")[:MAX_URGENT]
    everyone = Seat.objects.filter(match__in=urgent, match__seats__user=user)
    own_deadline = F("match__seats__deadline").asc(nulls_last=True)
    in_order = everyone.order_by(own_deadline, "-match__seats__changed_at", "match", "number")
    return in_order.select_related("match__edition", "user")


def running_seats(user: User) -> QuerySet[Seat]:
    """Those that wait for the player first, the most urgent on top."""
    return user.seats.filter(active=True).order_by(*_URGENT_FIRST, "pk")


def running_on_device(user: User) -> list[MatchSight]:
    running = user.device_matches.filter(status=Status.PLAYING).order_by("-created_at")
    return sights_for(running.values_list("pk", flat=True), user)


def challenges_to(user: User) -> QuerySet[Challenge]:
    return open_challenges(user).order_by("-pk")


def past_seats(user: User) -> QuerySet[Seat]:
    """Practice leaves no history, nor does a table that its host left for a quick pairing."""
    past = user.seats.filter(active=False, match__seat_count__gt=1).order_by("-changed_at")
    return past.exclude(match__call_off__reason=CallOff.Reason.PAIRED)


def sights_for(match_ids: Iterable[str], viewer: User | None) -> list[MatchSight]:
    """In the order given. Lists sort and page slim rows first, since a match's state is large."""
    ids = list(match_ids)
    everyone = Prefetch("seats", Seat.objects.select_related("user"))
    found = Match.objects.select_related("edition").prefetch_related(everyone).in_bulk(ids)
    return [sight_of(found[key], list(found[key].seats.all()), viewer) for key in ids]


def chats_with_news(user: User) -> set[str | None]:
    """The ids of the matches whose chat has messages that the player has not been shown."""
    return set(user.notices.filter(kind="chat").values_list("match", flat=True))


def yet_to_answer(sights: Iterable[MatchSight]) -> dict[str, list[str]]:
    """By the id of a match that has not begun: the names that its seats are kept for."""
    waiting = [sight.id for sight in sights if sight.status == Status.OPEN]
    asked = Challenge.objects.filter(match__in=waiting, declined=False).select_related("user")
    names: dict[str, list[str]] = {}
    for one in asked.order_by("seat"):
        names.setdefault(one.match_id, []).append(one.user.display_name)
    return names


def open_challenges(user: User) -> QuerySet[Challenge]:
    """A block hides a challenge and leaves it to expire: declining would tell the challenger."""
    blocked = Seat.objects.filter(user__in=relations.kept_from(user), active=True)
    unanswered = user.challenges.filter(declined=False, match__status=Status.OPEN)
    return unanswered.exclude(match__in=blocked.values("match"))
