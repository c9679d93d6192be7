"""Finding a party, joining it and acting in it."""

from datetime import datetime

from django.db.models import Exists, OuterRef, Q, QuerySet

from accounts.models import User
from games.kit.errors import Forbidden
from games.kit.submissions import Submission
from games.matches import play
from games.matches.referee import Referee, refereeing
from games.models import Seat
from games.models.party import JoinCode, Party
from games.models.prepared import prepared
from games.parties import codes, hosting
from games.rules.actions import Resign
from games.rules.party.actions import HOST_ACTIONS, Join
from games.social import relations


def own_party(text: str, user: User | None) -> Party | None:
    """One that the user hosts or has joined. It tells nothing about other codes."""
    found = _own(codes.tidy(text), user) if user else []
    return found[0] if found else None


@prepared
def _own(code: str, user: User) -> QuerySet[Party]:
    seats = Seat.objects.filter(match=OuterRef("pk"), user=user)
    return Party.objects.filter(Q(host=user) | Exists(seats), pk=code)


def look_up(text: str, user: User | None, address: str) -> Party | JoinCode | None:
    """A party, or the code of a match. Raises LimitReached after too many wrong codes."""
    if party := own_party(text, user):
        return party
    code, guesser = codes.tidy(text), codes.Guesser(user, address)
    guesser.require_tries()
    found = open_to(user).filter(pk=code).first() or (
        JoinCode.objects.filter(pk=code, match__party=None).select_related("match").first()
    )
    if found is None:
        guesser.count_wrong(code or text[:20])
    return found


def open_to(user: User | None) -> QuerySet[Party]:
    """A class's party is for that class alone, and its pupils go to no other."""
    if user is None:
        return Party.objects.filter(match__group=None)
    of_own_class = Q(match__group__in=user.memberships.values("group"))
    return Party.objects.filter(
        of_own_class if user.is_pupil else of_own_class | Q(match__group=None)
    )


def join(party: Party, user: User) -> None:
    """Joining twice is joining once, and whoever left gets their score back."""
    if party.host_id == user.pk:
        raise Forbidden("host_takes_no_seat")
    is_open = open_to(user).filter(pk=party.pk).exists()
    if not is_open or party.host_id in relations.kept_from(user):
        raise Forbidden("not_in_this_party")
    with refereeing(party.code) as referee:
        referee.catch_up()
        seat = referee.seat_of(user)
        if seat and not referee.state.players[seat.number].gone:
            return
        if seat is None:
            # Not `active`, which would put the party in the player's lists of matches.
            seat = referee.match.seats.create(number=len(referee.seats), user=user, active=False)
            referee.seats.append(seat)
        referee.apply(None, Join(seat.number))


def leave(code: str, user: User) -> None:
    with refereeing(code) as referee:
        if seat := referee.seat_of(user):
            referee.catch_up()
            referee.apply(seat.number, Resign())


def act(party: Party, user: User, submission: Submission, arrived_at: datetime) -> Referee | None:
    """Returns the referee, or None for a player's request that was stored before."""
    is_for_hosts = any(kind.type == submission.action.get("type") for kind in HOST_ACTIONS)
    if party.host_id == user.pk:
        if submission.action.get("type") == "guess":
            raise Forbidden("not_playing", cause="host_takes_no_seat")
        return hosting.lead(party, submission)
    if is_for_hosts:
        raise Forbidden("host_only")
    return play.act(party.code, user, submission, arrived_at, in_party=True)
