"""Asking one player for a match, and their answer. A rematch is answered the same way."""

from django.db import transaction
from django.db.models import Q

from accounts.models import User
from games.kit import news
from games.kit.errors import Forbidden, TooMany
from games.lobby import waiting_room
from games.lobby.seating import before_start, call_off, require_open, sit_down
from games.matches import sights
from games.matches.lists import open_challenges
from games.models import Match, Status
from games.models.offer import CallOff, Challenge, Rematch
from games.rules.errors import Illegal
from games.social import relations

MAX_UNANSWERED = 3


@transaction.atomic
def challenge(host: User, other: User, setup: waiting_room.Setup) -> Match:
    """Create a match with a seat kept for the other. Further seats go by the link.

    While the same challenge is unanswered, its match is returned instead.
    """
    # Or a block would be undone by logging out. In a group, the owner can remove a pest.
    if host.is_guest and not setup.group:
        raise Forbidden("account_needed")
    if host.pk == other.pk:
        raise Illegal("yourself")
    if not other.is_active or relations.is_blocked(host, other):
        raise Forbidden("cannot_challenge")
    if duplicate := waiting_room.recent_duplicate(host, setup, Q(challenges__user=other)):
        return duplicate
    unanswered = open_challenges(other).filter(match__seats__user=host)
    own = Match.objects.filter(seats__user=host, seats__number=sights.HOST)
    for waiting in own.filter(challenges__in=unanswered, hosted=True):
        if not setup.bots and setup.describes(waiting):
            return waiting
    if unanswered.count() >= MAX_UNANSWERED:
        raise TooMany("too_many_challenges", most=MAX_UNANSWERED)
    match = waiting_room.create(host, setup)
    if match.status != Status.OPEN:  # Practice, or bots have every seat.
        raise Forbidden("cannot_challenge")
    keep_seat(match, other, sights.HOST + 1)
    return match


def keep_seat(match: Match, user: User, seat: int) -> None:
    Challenge.objects.create(match=match, user=user, seat=seat)
    news.tell(user, match, "challenge")


def accept(match_id: str, user: User) -> Match:
    """Accepting twice is accepting once."""
    with before_start(match_id) as referee:
        if referee.seat_of(user) is None:
            require_open(referee.match)
            if not open_challenges(user).filter(match=match_id).exists():
                raise Forbidden("not_for_you")
            sit_down(referee, user)
    return referee.match


def decline(match_id: str, user: User) -> None:
    """Calls the match off, unless it is a larger table that someone else can fill."""
    with before_start(match_id) as referee:
        match = referee.match
        unanswered = match.challenges.filter(user=user, declined=False)
        if match.status != Status.OPEN or not unanswered.update(declined=True):
            return
        if match.seat_count == 2 or Rematch.objects.filter(match=match).exists():
            call_off(referee, CallOff.Reason.DECLINED)
        else:
            referee.tell_everyone()
            news.tell(referee.seats[0].user, match, "declined")
