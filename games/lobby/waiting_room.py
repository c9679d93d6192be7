"""A match until it starts: setting it up, sitting down, leaving, calling it off."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import Q
from django.dispatch import receiver
from django.utils import timezone
from django.utils.crypto import constant_time_compare

from accounts.guests.merging import guest_merging
from accounts.models import User
from games.dictionaries.editions import current_edition
from games.dictionaries.on_offer import require_on_offer
from games.kit.errors import Forbidden
from games.lobby.bot_accounts import bot_user
from games.lobby.seating import before_start, call_off, close_gaps, require_open, sit_down, start
from games.matches import access
from games.matches.referee import Referee, refereeing
from games.matches.sights import HOST, can_start
from games.matches.signals import seats_handed_over
from games.models import Match, Seat, Status
from games.models.offer import CallOff, Challenge, Rematch
from games.rules import codec
from games.rules.actions import Resign
from games.rules.errors import Illegal, Malformed
from games.rules.languages import PROFILES
from games.rules.registry import MODES

DOUBLE_CLICK = timedelta(seconds=5)


@dataclass(frozen=True)
class Setup:
    mode: str
    language: str
    seats: int
    options: Mapping[str, object] = field(default_factory=dict)
    rated: bool = False
    bots: str = ""
    """The level of the bots that take all other seats, if any do."""
    private: bool = False
    group: str | None = None
    """The id of the group that may watch. It makes the match private."""

    def as_fields(self) -> dict[str, Any]:
        """For a Match row. Raises Refused."""
        if self.mode not in MODES:
            raise Malformed("unknown_mode", known=", ".join(MODES))
        if self.language not in PROFILES:
            raise Malformed("unknown_language", known=", ".join(PROFILES))
        rules = MODES[self.mode]
        options = rules.parse_options(self.options, self.seats)
        if self.rated and not options.ratable:
            raise Illegal("not_ratable")
        return {
            "mode": self.mode,
            "mode_version": rules.version,
            "language": self.language,
            "seat_count": self.seats,
            "live": options.live,
            "rated": self.rated,
            "options": codec.dump(options),
            "private": self.private or self.group is not None,
            "group_id": self.group,
        }

    def new_match(self, **terms: bool) -> Match:
        """Stored, and still without seats. Raises Refused."""
        fields = self.as_fields()
        return Match.objects.create(edition=current_edition(self.language), **fields, **terms)

    def describes(self, match: Match) -> bool:
        return all(getattr(match, name) == value for name, value in self.as_fields().items())


@transaction.atomic
def create(host: User, setup: Setup, seat: int = HOST) -> Match:
    require_on_offer(setup.language)
    match = setup.new_match()
    if MODES[setup.mode].practice:
        _end_practice(host, setup.mode)
    with refereeing(match.pk) as referee:
        sit_down(referee, host, seat)
        while setup.bots and referee.match.status == Status.OPEN:
            _seat_bot(referee, setup.bots)
    return referee.match


@transaction.atomic
def create_once(host: User, setup: Setup) -> Match:
    """A double click on the form returns the match that the first click made."""
    return recent_duplicate(host, setup, Q(listing=None, challenges=None)) or create(host, setup)


def recent_duplicate(host: User, setup: Setup, offered: Q) -> Match | None:
    """The match that the same form made a moment ago. Locks the host until the commit."""
    host.lock()
    alike = Match.objects.filter(offered, hosted=True)
    hosted = alike.filter(seats__user=host, seats__number=HOST, seats__active=True)
    recent = hosted.filter(created_at__gt=timezone.now() - DOUBLE_CLICK).exclude(moves__seat=HOST)
    for match in recent:
        has_same_bots = not setup.bots or match.seats.filter(user__bot_level=setup.bots).exists()
        if has_same_bots and setup.describes(match):
            return match
    return None


def join(match_id: str, user: User, invite: str) -> Match:
    """Take the first free seat; the last one starts the match. Joining twice is joining once."""
    with before_start(match_id) as referee:
        if referee.seat_of(user) is None:
            is_invited = constant_time_compare(invite, referee.match.invite)
            if not (is_invited and referee.match.status == Status.OPEN):
                access.require_visible(referee.match, user)
            if not is_invited:
                raise Forbidden("wrong_invite")
            sit_down(referee, user)
    return referee.match


def add_bot(match_id: str, user: User, level: str) -> Match:
    with before_start(match_id) as referee:
        _require_host(referee, user)
        _seat_bot(referee, level)
    return referee.match


def start_early(match_id: str, user: User) -> None:
    """The host starts with the players who are there."""
    with before_start(match_id) as referee:
        match = referee.match
        if match.status == Status.PLAYING and referee.seat_of(user):
            return  # Asked twice. The host may have moved to another seat at the start.
        _require_host(referee, user)
        require_open(match)
        if not can_start(match, referee.seats):
            raise Illegal("too_few_players")
        close_gaps(referee)
        match.seat_count = len(referee.seats)
        match.save(update_fields=["seat_count"])
        start(referee, by=user)


def leave(match_id: str, user: User) -> None:
    """Leave before the start. If the host does, or anyone in a rematch, it is called off."""
    with before_start(match_id) as referee:
        seat = referee.seat_of(user)
        if seat is None or referee.match.status == Status.ABORTED:
            return
        require_open(referee.match)
        if seat.number == HOST or Rematch.objects.filter(match=match_id).exists():
            call_off(referee, CallOff.Reason.CANCELLED, by=seat)
            return
        referee.seats.remove(seat)
        seat.delete()
        referee.tell_everyone()


@receiver(guest_merging)
def hand_seats_to_account(guest: User, account: User, **_: object) -> None:
    """Where the two played each other, the guest stays, since nobody can hold two seats."""
    shared = Seat.objects.filter(user=account).values("match")
    Seat.objects.filter(user=guest).exclude(match__in=shared).update(user=account)
    challenged = Challenge.objects.filter(user=account).values("match")
    guest.challenges.exclude(match__in=shared).exclude(match__in=challenged).update(user=account)
    guest.listings.update(host=account)
    seats_handed_over.send(User, guest=guest, account=account)


def _seat_bot(referee: Referee, level: str) -> None:
    sit_down(referee, bot_user(level, (seat.user for seat in referee.seats)))


def _end_practice(user: User, mode: str) -> None:
    """Practice has no deadline, so old runs would otherwise pile up."""
    for seat in user.seats.filter(active=True, match__mode=mode):
        with refereeing(seat.match_id) as referee:
            if not referee.match.ended:
                referee.apply(seat.number, Resign())


def _require_host(referee: Referee, user: User) -> None:
    seat = referee.seat_of(user)
    if seat is None:
        raise Forbidden("not_playing")
    if seat.number != HOST:
        raise Forbidden("host_only")
