"""The only writer of moves. People, clocks and the start of a match all pass through it."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from games.models import Match, Move, Seat, Status
from games.rules import codec
from games.rules.actions import Action, Timeout
from games.rules.chance import Chance
from games.rules.context import Context
from games.rules.mode import Sight
from games.rules.table import Seating
from games.services.announcements import announce
from games.services.dictionaries import dictionary_of

_SEAT_FIELDS = ("seq", "changed_at", "active", "awaited", "left", "deadline", "score", "rank")
_MATCH_FIELDS = ("status", "state", "move_count", "seq", "wake_at", "started_at", "ended_at")


def context_of(match: Match, now: datetime) -> Context:
    return Context(now, dictionary_of(match.edition), Chance(match.seed))


@contextmanager
def refereeing(match_id: str) -> Iterator["Referee"]:
    """Lock the match, and store in one transaction all that happens to it inside the block."""
    with transaction.atomic():
        matches = Match.objects.select_for_update(of=["self"]).select_related("edition")
        referee = Referee(matches.get(pk=match_id))
        yield referee
        referee.store()


class Referee:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.seats = list(match.seats.select_related("user"))
        # Read under the lock, so that a match's moves are in order of time.
        self.now = timezone.now()
        self.state: Any = None
        self._sights: dict[int | None, Sight[Any]] = {}
        self._moves: list[Move] = []
        self._told: dict[int | None, Match | Seat] = {}
        if match.status == Status.PLAYING:
            self.state = match.load_state()
            self._sights = self._look_round()

    def seat_of(self, user: User) -> Seat | None:
        return next((seat for seat in self.seats if seat.user_id == user.pk), None)

    def start(self) -> None:
        match = self.match
        options = codec.load(match.rules.options_type, match.options)
        seating = Seating(tuple(seat.user.display_name for seat in self.seats), match.rated)
        state = match.rules.start(options, seating, context_of(match, self.now))
        match.status, match.started_at = Status.PLAYING, self.now
        self._record(state, {"type": "start", **codec.dump(seating)})

    def apply(self, seat: int | None, action: Action, request_id: str = "") -> None:
        state = self.match.rules.apply(self.state, seat, action, context_of(self.match, self.now))
        self._record(state, action.as_json(), seat, request_id)

    def apply_timeouts(self) -> None:
        match = self.match
        if match.status == Status.PLAYING:
            # The sweep may have put the match off after a fault.
            match.wake_at = self.state.table.wake_at
        while match.wake_at and match.wake_at < self.now:
            self.apply(None, Timeout())

    def call_off(self) -> None:
        """End a match that never started."""
        self.match.status, self.match.ended_at = Status.ABORTED, self.now
        for seat in self.seats:
            seat.active = False
        self.tell_everyone()

    def tell_everyone(self) -> None:
        """For changes outside the rules, such as a player sitting down."""
        self._tell(None, self.match)
        for seat in self.seats:
            self._tell(seat.number, seat)

    def store(self) -> None:
        if not self._moves and not self._told:
            return
        if self._moves:
            self.match.state = codec.dump(self.state)
            Move.objects.bulk_create(self._moves)
        self.match.save(update_fields=_MATCH_FIELDS)
        for viewer in self._told.values():
            if isinstance(viewer, Seat):
                viewer.save(update_fields=_SEAT_FIELDS)
        announce(self._told.values())

    def _record(
        self, state: Any, action: dict[str, Any], seat: int | None = None, request_id: str = ""
    ) -> None:
        match, before = self.match, self._sights
        self.state = state
        self._sights = after = self._look_round()
        public_change = after[None] != before.get(None)
        self._moves.append(
            Move(
                match=match,
                number=match.move_count,
                seat=seat,
                request_id=request_id,
                action=action,
                sight=codec.dump(after[None]) if public_change else None,
                at=self.now,
            )
        )
        match.move_count += 1
        match.wake_at = state.table.wake_at
        if result := after[None].result:
            match.status = Status.FINISHED if result.ranks else Status.ABORTED
            match.ended_at = self.now
        if public_change:
            self._tell(None, match)
        for row in self.seats:
            if after[row.number] != before.get(row.number):
                _copy_to_seat(after[row.number], row)
                self._tell(row.number, row)

    def _look_round(self) -> dict[int | None, Sight[Any]]:
        viewers = [None, *(seat.number for seat in self.seats)]
        return {viewer: self.match.rules.sight(self.state, viewer) for viewer in viewers}

    def _tell(self, number: int | None, viewer: Match | Seat) -> None:
        # Once a transaction, or the size of the step would count moves that the viewer never saw.
        if number not in self._told:
            viewer.seq += 1
            self._told[number] = viewer
        if isinstance(viewer, Seat):
            viewer.changed_at = self.now


def _copy_to_seat(sight: Sight[Any], seat: Seat) -> None:
    prompt, result = sight.prompt, sight.result
    seat.left = next((gone.reason for gone in sight.departures if seat.number in gone.seats), "")
    seat.active = result is None and not seat.left
    seat.awaited = prompt is not None and prompt.duty != "optional"
    seat.deadline = prompt.deadline if prompt else None
    seat.score = sight.scores[seat.number]
    seat.rank = result.ranks[seat.number] if result and result.ranks else None
