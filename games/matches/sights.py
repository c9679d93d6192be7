"""A match as one viewer may see it. Pages and the API get nothing else."""

from dataclasses import dataclass, fields, replace
from datetime import datetime
from functools import cached_property
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from accounts.names.apart import names_by_id
from games.matches import access
from games.matches.clocks import deadlines
from games.matches.holder import holder_of, is_device_owner
from games.matches.referee import Referee
from games.models import Edition, Match, Seat, Status
from games.models.prepared import prepared
from games.rules import codec
from games.rules.registry import MODES
from games.rules.sides import side_results

HOST = 0
"""The seat of whoever set the match up."""


@dataclass(frozen=True)
class Player:
    seat: int
    name: str
    is_guest: bool
    is_bot: bool
    away_until: datetime | None
    is_viewer: bool
    score: int
    rank: int | None
    left: str
    """Why they left, if they did."""
    profile: str = ""
    """The name in the address of their profile, if it is public."""


@dataclass(frozen=True)
class Side:
    """A team, or a player who plays alone."""

    players: tuple[Player, ...]
    score: int
    place: int | None

    def __str__(self) -> str:
        return " & ".join(self.names)

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.players]

    @property
    def seats(self) -> list[int]:
        return [player.seat for player in self.players]

    @property
    def has_viewer(self) -> bool:
        return any(player.is_viewer for player in self.players)


@dataclass(frozen=True)
class Terms:
    """A match's settings. Many matches share them, so their rendering is cached."""

    mode: str
    language: str
    options: dict[str, Any]
    rated: bool
    live: bool
    private: bool
    for_group: bool
    no_show_forfeits: bool


@dataclass(frozen=True)
class MatchSight:
    id: str
    mode: str
    language: str
    edition: Edition
    options: dict[str, Any]
    rated: bool
    status: str
    seat_count: int
    seq: int
    seat: int | None
    invite: str | None
    can_start: bool
    can_add_bot: bool
    deal_hash: str
    players: tuple[Player, ...]
    prompt: dict[str, Any] | None
    view: dict[str, Any] | None
    """As JSON, so that one template draws a running match and a stored move alike."""
    ended_at: datetime | None
    gathering: dict[str, Any] | None = None
    """Set while a live match's first clock waits for its players."""
    private: bool = False
    for_group: bool = False
    on_one_device: bool = False
    """The viewer has no seat, and gets the prompt of the player named in `holder`."""
    holder: str = ""
    no_show_forfeits: bool = False
    forfeited: bool = False

    @cached_property
    def viewer(self) -> Player | None:
        return next((player for player in self.players if player.is_viewer), None)

    @property
    def live(self) -> bool:
        return bool(self.options["pace"] == "live")

    @property
    def fewest_wins(self) -> bool:
        return MODES[self.mode].fewest_wins

    @property
    def leaving_surely_loses(self) -> bool:
        """By what all can see: whether the others have moved yet may be a secret."""
        return self.no_show_forfeits or any(one.score for one in self.players)

    @cached_property
    def terms(self) -> Terms:
        return Terms(**{field.name: getattr(self, field.name) for field in fields(Terms)})

    @cached_property
    def backdrop(self) -> "MatchSight":
        """Without what depends on the viewer or the move, for pieces that are rendered once.

        Among bots the viewer stays marked: they share with nobody, and may have given no name.
        """
        is_alone = all(one.is_bot for one in self.others)
        players = tuple(
            replace(one, is_viewer=one.is_viewer and is_alone, score=0) for one in self.players
        )
        return replace(self, seq=0, seat=None, invite=None, players=players, prompt=None, view=None)

    @property
    def by_seat(self) -> list[Player | None]:
        """By seat, with None for one that is still free."""
        seated = {player.seat: player for player in self.players}
        return [seated.get(seat) for seat in range(self.seat_count)]

    @property
    def others(self) -> list[Player]:
        return [player for player in self.players if not player.is_viewer]

    @property
    def is_away(self) -> bool:
        """The first clock waits for the viewer."""
        return self.gathering is not None and self.seat in self.gathering["away"]

    @property
    def awaits_viewer(self) -> bool:
        if self.gathering:
            return self.is_away
        return self.prompt is not None and self.prompt["duty"] != "optional" and self.seat_count > 1

    @property
    def leavers(self) -> list[Player]:
        return [player for player in self.players if player.left]

    @cached_property
    def sides(self) -> list[Side]:
        by_seat = self.by_seat
        found = side_results(
            MODES[self.mode].sides(self.options, self.seat_count),
            [player.score if player else 0 for player in by_seat],
            [player.rank if player else None for player in by_seat],
        )
        return [
            Side(
                tuple(filter(None, (by_seat[seat] for seat in side.seats))), side.score, side.place
            )
            for side in found
        ]

    @property
    def has_teams(self) -> bool:
        return len(MODES[self.mode].sides(self.options, self.seat_count)) < self.seat_count

    @property
    def own_side(self) -> Side | None:
        return next((side for side in self.sides if side.has_viewer), None)

    @property
    def winners(self) -> list[Side]:
        return [side for side in self.sides if side.place == 1]

    @property
    def by_place(self) -> list[Side]:
        return sorted(self.sides, key=lambda side: side.place or 0)

    @property
    def own_side_first(self) -> list[Side]:
        return sorted(self.by_place, key=lambda side: not side.has_viewer)


def look(match_id: str, user: User | None, *, invited: bool = False) -> MatchSight:
    """The match now, with overdue clocks applied. Raises Match.DoesNotExist, also if it is hidden.

    Whoever holds the invite may see a private match for as long as it has a free seat.
    """
    seats = seats_with_match(match_id)
    if not (invited and seats[0].match.status == Status.OPEN):
        access.require_visible(seats[0].match, user)
    wake_at = seats[0].match.wake_at
    if wake_at and wake_at < timezone.now():
        deadlines.settle(match_id)
        seats = seats_with_match(match_id)
    match = seats[0].match
    return sight_of(match, seats, user, last_stored_sight(match) if match.ended else None)


def look_after(referee: Referee, user: User) -> MatchSight:
    """The match as the referee has just stored it, without reading it back."""
    match, seat = referee.match, referee.seat_of(user)
    if is_device_owner(match, user):
        seat = holder_of(referee.seats)
    sight = referee.sight_of(None if match.ended else seat)
    return sight_of(match, referee.seats, user, codec.dump(sight))


def sight_of(
    match: Match, seats: list[Seat], user: User | None, stored: dict[str, Any] | None = None
) -> MatchSight:
    """From rows already loaded. An ended match runs no rules: it shows `stored`, or no view."""
    own = next((seat for seat in seats if user and seat.user_id == user.pk), None)
    sight = stored or {}
    holder = holder_of(seats) if is_device_owner(match, user) and not match.ended else None
    if not stored and match.status == Status.PLAYING:
        asked = holder or own
        sight = codec.dump(match.rules.sight(match.load_state(), asked.number if asked else None))
    hosting = match.status == Status.OPEN and own is not None and own.number == HOST
    names = names_by_id(seat.user for seat in seats)
    return MatchSight(
        id=match.pk,
        mode=match.mode,
        language=match.language,
        edition=match.edition,
        options=match.options,
        rated=match.rated,
        status=match.status,
        seat_count=match.seat_count,
        seq=(own or match).seq,
        seat=own.number if own else None,
        invite=match.invite if own and match.hosted else None,
        can_start=hosting and can_start(match, seats),
        can_add_bot=hosting and not match.rated and not match.load_options().people_only,
        deal_hash=match.deal_hash,
        players=tuple(
            Player(
                seat=seat.number,
                name=names[seat.user_id],
                is_guest=seat.user.is_guest,
                is_bot=seat.user.is_bot,
                away_until=seat.user.vacation_until if seat.user.on_vacation else None,
                is_viewer=seat is own,
                score=sight["scores"][seat.number] if sight else seat.score,
                rank=seat.rank,
                left=seat.left,
                profile=seat.user.public_profile,
            )
            for seat in seats
        ),
        prompt=sight.get("prompt"),
        view=sight.get("view"),
        ended_at=match.ended_at,
        gathering=sight.get("gathering"),
        private=match.private,
        on_one_device=is_device_owner(match, user),
        holder=names[holder.user_id] if holder else "",
        for_group=match.group_id is not None,
        no_show_forfeits=match.no_show_forfeits,
        forfeited=match.forfeited,
    )


def last_stored_sight(match: Match) -> dict[str, Any] | None:
    sights = match.moves.filter(sight__isnull=False).values_list("sight", flat=True)
    sight: dict[str, Any] | None = sights.last()
    return sight


def seats_with_match(match_id: str) -> list[Seat]:
    if not (seats := _seats(match_id)) or seats[0].match.is_party:
        raise Match.DoesNotExist
    return seats


@prepared
def _seats(match_id: str) -> QuerySet[Seat]:
    # One query, so that a seat's `seq` is never newer than the state beside it.
    return Seat.objects.filter(match=match_id).select_related("match__edition", "user")


def can_start(match: Match, seats: list[Seat]) -> bool:
    return len(seats) in match.rules.seats_for(match.load_options())
