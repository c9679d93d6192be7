"""A match until it starts: setting it up, sitting down, leaving, calling it off."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.crypto import constant_time_compare

from accounts.models import Language, User
from games.models import Match, Seat, Status
from games.rules import codec
from games.rules.errors import Illegal, Malformed
from games.rules.registry import MODES
from games.services.dictionaries import current_edition
from games.services.errors import Forbidden, Stale
from games.services.referee import Referee, refereeing

HOST = 0
DOUBLE_CLICK = timedelta(seconds=5)


@dataclass(frozen=True)
class Setup:
    mode: str
    language: str
    seats: int
    options: Mapping[str, object] = field(default_factory=dict)

    def as_fields(self) -> dict[str, Any]:
        """For a Match row. Raises Malformed."""
        if self.mode not in MODES:
            raise Malformed("unknown_mode", known=", ".join(MODES))
        if self.language not in Language.values:
            raise Malformed("unknown_language", known=", ".join(Language.values))
        rules = MODES[self.mode]
        return {
            "mode": self.mode,
            "mode_version": rules.version,
            "language": self.language,
            "seat_count": self.seats,
            "options": codec.dump(rules.parse_options(self.options, self.seats)),
        }


@transaction.atomic
def create(host: User, setup: Setup) -> Match:
    fields = setup.as_fields()
    match = Match.objects.create(edition=current_edition(setup.language), **fields)
    return join(match.pk, host, match.invite)


@transaction.atomic
def create_once(host: User, setup: Setup) -> Match:
    """For a form, which may be sent twice: its twin of a moment ago is the same match."""
    User.objects.select_for_update(no_key=True).filter(pk=host.pk).exists()
    hosted = Match.objects.filter(seats__user=host, seats__number=HOST, seats__active=True)
    recent = hosted.filter(created_at__gt=timezone.now() - DOUBLE_CLICK, move_count__lte=1)
    fields = setup.as_fields()
    twins = (m for m in recent if all(getattr(m, name) == value for name, value in fields.items()))
    return next(twins, None) or create(host, setup)


def join(match_id: str, user: User, invite: str) -> Match:
    """Take the first free seat; the last one starts the match. Joining twice is joining once."""
    with refereeing(match_id) as referee:
        match = referee.match
        if referee.seat_of(user):
            return match
        if not constant_time_compare(invite, match.invite):
            raise Forbidden("wrong_invite")
        _require_open(match)
        number = min(set(range(match.seat_count)) - {seat.number for seat in referee.seats})
        # From the spectators' count, so that it does not fall for someone who was watching.
        referee.seats.insert(number, match.seats.create(number=number, user=user, seq=match.seq))
        referee.tell_everyone()
        if len(referee.seats) == match.seat_count:
            referee.start()
    return match


def start_early(match_id: str, user: User) -> None:
    """The host starts with the players who are there."""
    with refereeing(match_id) as referee:
        match = referee.match
        if _seat(referee, user).number != HOST:
            raise Forbidden("host_only")
        if match.status == Status.PLAYING:
            return
        _require_open(match)
        if not can_start(match, len(referee.seats)):
            raise Illegal("too_few_players")
        for number, seat in enumerate(referee.seats):
            if seat.number != number:  # Someone left and nobody took their seat.
                seat.number = number
                seat.save(update_fields=["number"])
        match.seat_count = len(referee.seats)
        match.save(update_fields=["seat_count"])
        referee.start()


def can_start(match: Match, players: int) -> bool:
    return players in match.rules.seats_for(codec.load(match.rules.options_type, match.options))


def leave(match_id: str, user: User) -> None:
    """Get up before the start. If the host does, the match is called off."""
    with refereeing(match_id) as referee:
        seat = referee.seat_of(user)
        if seat is None or referee.match.status == Status.ABORTED:
            return
        _require_open(referee.match)
        if seat.number == HOST:
            referee.call_off()
            return
        referee.seats.remove(seat)
        seat.delete()
        referee.tell_everyone()


def hand_seats_to_account(guest: User, account: User) -> None:
    """Where the two played each other, the guest stays, since nobody can hold two seats."""
    shared = Seat.objects.filter(user=account).values("match")
    Seat.objects.filter(user=guest).exclude(match__in=shared).update(user=account)


def _seat(referee: Referee, user: User) -> Seat:
    seat = referee.seat_of(user)
    if seat is None:
        raise Forbidden("not_playing")
    return seat


def _require_open(match: Match) -> None:
    if match.status != Status.OPEN:
        raise Stale("already_started" if match.started_at else "called_off")
