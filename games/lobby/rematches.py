"""The same people and the same set-up once more."""

from accounts.models import User
from games.kit.errors import Forbidden
from games.lobby import challenges, waiting_room
from games.lobby.seating import announce_rematch, sit_down
from games.matches.referee import Referee, refereeing
from games.models import Match, Membership, Seat
from games.models.offer import Rematch
from games.rules.sides import seat_teams
from games.social import relations


def rematch(match_id: str, user: User) -> Match:
    """Offer one, or accept the one on offer. The ended match's lock makes two taps one match."""
    with refereeing(match_id) as ended:
        own = ended.seat_of(user)
        if own is None:
            raise Forbidden("not_playing")
        if not ended.match.ended or len(ended.seats) < ended.match.seat_count:
            raise Forbidden("no_rematch")
        following = latest(match_id)
        if following is None or following.ended:
            return _offer(ended, own)
    return challenges.accept(following.pk, user)


def latest(match_id: str) -> Match | None:
    return Match.objects.filter(rematch_of__previous=match_id).first()


def _offer(ended: Referee, own: Seat) -> Match:
    old = ended.match
    others = [seat for seat in ended.seats if seat is not own]
    blocked = relations.kept_from(own.user)
    if any(seat.user_id in blocked or not seat.user.is_active for seat in others):
        raise Forbidden("no_rematch")
    players = [seat.user for seat in ended.seats if not seat.user.is_bot]
    members = Membership.objects.filter(group=old.group_id, user__in=players)
    group = old.group_id if old.group_id and members.count() == len(players) else None
    if group is None and any(player.is_pupil for player in players):
        raise Forbidden("no_rematch")
    setup = waiting_room.Setup(
        old.mode,
        old.language,
        old.seat_count,
        old.options,
        old.rated,
        private=old.private,
        group=group,
    )
    order = _seating_order(own, ended.seats)
    match = waiting_room.create(own.user, setup, order.index(own))
    with refereeing(match.pk) as referee:
        for seat in others:
            number = order.index(seat)
            if seat.user.is_bot:
                sit_down(referee, seat.user, number)
            else:
                challenges.keep_seat(referee.match, seat.user, number)
    Rematch.objects.update_or_create(previous=old, defaults={"match": referee.match})
    announce_rematch(ended)
    return referee.match


def _seating_order(host: Seat, seats: list[Seat]) -> list[Seat]:
    """The host moves to the front, and teams stay together.

    Of uneven teams the larger keeps its side, so a host from the smaller does not get seat 0.
    """
    sides = host.match.sides
    has_teams = len(sides) < len(seats)
    if not has_teams:  # Even and odd seats still alternate.
        sides = tuple(tuple(range(first, len(seats), 2)) for first in (0, 1))
    teams = [sorted((seats[n] for n in side), key=lambda seat: seat is not host) for side in sides]
    teams.sort(key=lambda team: (-len(team) if has_teams else 0, host not in team))
    return seat_teams(teams, sides)
