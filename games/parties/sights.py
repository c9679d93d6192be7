"""A party as one viewer may see it. Pages and the API get nothing else."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from accounts.names.apart import told_apart
from games.matches.clocks import deadlines
from games.matches.referee import Referee
from games.models import Match, Seat
from games.models.party import Party
from games.models.prepared import prepared
from games.rules import codec
from games.rules.party.mode import PARTY
from games.rules.party.state import PartyState

PODIUM = 3
_USER_FIELDS = (
    *("username", "nickname", "is_guest", "is_pupil", "bot_level", "deleted_at"),
    *("is_active", "password"),
)
"""For names, and for `still_logged_in`."""


@dataclass(frozen=True)
class Standing:
    seat: int
    name: str
    score: int
    gained: int
    place: int


@dataclass(frozen=True)
class PartySight:
    code: str
    title: str
    class_name: str
    language: str
    edition_id: int
    seq: int
    seat: int | None
    """None on the host's screen."""
    name: str
    prompt: dict[str, Any] | None
    view: dict[str, Any]


@dataclass(frozen=True)
class Room:
    """A party's rows as they stood in one instant. It holds every secret."""

    party: Party
    match: Match
    seats: Sequence[Seat]
    state: PartyState

    @classmethod
    def read(cls, code: str) -> "Room":
        """Raises Match.DoesNotExist."""
        # The seats first: a `seq` may be older than the state beside it, but never newer.
        seats = _seats(code)
        if not (found := _party(code)):
            raise Match.DoesNotExist
        state = found[0].match.load_state()
        if len(seats) != len(state.players):
            return cls.read(code)  # Somebody joined between the two queries.
        return cls(found[0], found[0].match, seats, state)

    @classmethod
    def current(cls, party: Party, referee: Referee | None = None) -> "Room":
        """With overdue clocks applied. Given a referee, as that has just stored it."""
        if referee:
            return cls(party, referee.match, referee.seats, referee.state)
        room = cls.read(party.code)
        if room.match.wake_at and room.match.wake_at < timezone.now():
            deadlines.settle(party.code)
            return cls.read(party.code)
        return room

    def seat_of(self, user: User) -> Seat | None:
        if user.pk == self.party.host_id:
            return None
        return next((seat for seat in self.seats if seat.user_id == user.pk), None)

    def is_inside(self, user: User) -> bool:
        seat = self.seat_of(user)
        return not self.state.players[seat.number].gone if seat else user.pk == self.party.host_id

    @cached_property
    def names(self) -> list[str]:
        """By seat."""
        return told_apart(seat.user.display_name for seat in self.seats)

    @cached_property
    def players(self) -> list[Standing]:
        """Those who are there, by name, so that everyone finds themselves."""
        players, place_of = self.state.players, self.state.place_of
        found = (
            Standing(n, self.names[n], players[n].score, players[n].gained, place_of(n))
            for n in self.state.present
        )
        return sorted(found, key=lambda one: one.name.casefold())

    @cached_property
    def standings(self) -> list[Standing]:
        return sorted(self.players, key=lambda one: one.place)

    @cached_property
    def podium(self) -> list[list[Standing]]:
        """Those who share a place share its step. Nobody gets there without a point."""
        best = (one for one in self.standings if one.place <= PODIUM and one.score)
        return [list(step) for _, step in groupby(best, key=lambda one: one.place)]

    def sight(self, seat: Seat | None) -> PartySight:
        number = seat.number if seat else None
        sight = codec.dump(PARTY.sight(self.state, number))
        return PartySight(
            code=self.party.code,
            title=self.party.title,
            class_name=self.match.group.name if not seat and self.match.group else "",
            language=self.match.language,
            edition_id=self.match.edition_id,
            seq=(seat or self.match).seq,
            seat=number,
            name=self.names[seat.number] if seat else "",
            prompt=sight["prompt"],
            view=sight["view"],
        )


@prepared
def _seats(code: str) -> QuerySet[Seat]:
    seats = Seat.objects.filter(match=code).select_related("user")
    return seats.only("match", "number", "seq", *(f"user__{name}" for name in _USER_FIELDS))


@prepared
def _party(code: str) -> QuerySet[Party]:
    return Party.objects.filter(pk=code).select_related("match__group", "match__edition")
