"""The only writer of moves. People, bots, clocks and the start of a match all pass through it."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from games.dictionaries.editions import dictionary_of
from games.kit.after_commit import dispatch
from games.matches import answer_queue, deals
from games.matches.clocks import outages, pauses
from games.matches.seat_facts import LOST_AFTER, SEAT_FACTS, update_seat
from games.matches.signals import match_ended
from games.matches.sockets.broadcast import announce
from games.matches.stored_sights import to_store
from games.models import Match, Move, Outage, Seat, Status
from games.models.prepared import prepared, save_all
from games.rules import codec
from games.rules.actions import Action, EnableForfeits, Gather, Postpone, Timeout
from games.rules.chance import Chance
from games.rules.context import Context
from games.rules.errors import Refused
from games.rules.mode import Sight
from games.rules.table import Prompt, Seating

_MATCH_FIELDS = (
    *("status", "move_count", "seq", "wake_at", "started_at", "ended_at"),
    *("deal_hash", "forfeited", "rated"),
)
_NEWS = ("seq", "changed_at")


def context_of(match: Match, now: datetime) -> Context:
    return Context(now, dictionary_of(match.edition), Chance(match.seed))


@contextmanager
def refereeing(match_id: str) -> Iterator["Referee"]:
    """Lock the match, and store in one transaction all that happens to it inside the block."""
    with transaction.atomic():
        if not (found := _locked(match_id)):
            raise Match.DoesNotExist
        referee = Referee(found[0])
        yield referee
        referee.store()


@prepared
def _locked(match_id: str) -> QuerySet[Match]:
    return (
        Match.objects.select_for_update(of=["self"]).select_related("edition").filter(pk=match_id)
    )


@prepared
def _seats_of(match: Match) -> QuerySet[Seat]:
    return Seat.objects.filter(match=match).select_related("user")


@prepared
def _seats_of_a_party(match: Match) -> QuerySet[Seat]:
    """Nothing here needs its forty users, and loading them would be a fifth of an answer."""
    return Seat.objects.filter(match=match)


class Referee:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.seats = _seats_of_a_party(match) if match.is_party else _seats_of(match)
        for seat in self.seats:
            seat.match = match
        # Read under the lock, so that a match's moves are in order of time.
        self.now = timezone.now()
        self.state: Any = None
        self._sights: dict[int | None, Sight[Any]] = {}
        self._moves: list[Move] = []
        self._told: dict[int | None, Match | Seat] = {}
        self._changed_seats: dict[int, Seat] = {}
        if match.status == Status.PLAYING:
            self.state = match.load_state()
            self._sights = self._all_sights()

    def seat_of(self, user: User) -> Seat | None:
        return next((seat for seat in self.seats if seat.user_id == user.pk), None)

    def prompt_of(self, seat: Seat) -> Prompt | None:
        return self._sights[seat.number].prompt if self._sights else None

    def sight_of(self, seat: Seat | None) -> Sight[Any]:
        return self._sights[seat.number if seat else None]

    def start(self) -> None:
        match = self.match
        names = tuple(seat.user.display_name for seat in self.seats)
        seating = Seating(names, match.rated, in_order=not match.hosted)
        state = match.rules.start(match.load_options(), seating, context_of(match, self.now))
        match.status, match.started_at = Status.PLAYING, self.now
        match.deal_hash = deals.fingerprint(match)
        self._record(state, {"type": "start", **codec.dump(seating)}, self.now)
        if match.no_show_forfeits:
            self.apply(None, EnableForfeits())
        if people := tuple(seat.number for seat in self.seats if seat.in_browser):
            self.apply(None, Gather(people))

    def apply(
        self, seat: int | None, action: Action, request_id: str = "", at: datetime | None = None
    ) -> None:
        """`at` dates a bot's answer, so that its solving time does not depend on the worker."""
        at = at or self.now
        state = self.match.rules.apply(self.state, seat, action, context_of(self.match, at))
        self._record(state, action.as_json(), at, seat, request_id)

    def plan(self, seat: Seat, action: Action | None, at: datetime | None = None) -> None:
        """Schedule a bot's action, or clear it with None. A new prompt drops the plan."""
        seat.plan, seat.plan_at, seat.think_at = action.as_json() if action else None, at, None
        self._changed_seats[seat.number] = seat

    @property
    def is_overdue(self) -> bool:
        """Something is due that has not been applied."""
        due = self._wake_at()
        return due is not None and due < self.now

    def catch_up(self, until: datetime | None = None) -> None:
        """Apply all that is due: pauses first, then bots' plans and timeouts in their order.

        It stops short of an answer that has arrived and still waits for the lock.
        """
        until = until or min(answer_queue.earliest_waiting(self.match.pk) or self.now, self.now)
        if self.match.status != Status.PLAYING:
            return
        is_overdue = self.match.wake_at is not None and self.match.wake_at < self.now
        if is_overdue:
            outages.record_gap(self.now)
            self._pause_for_outage()
        self._postpone(every_seat=is_overdue)
        while (due := self._wake_at()) and due < until:
            if bot := next((seat for seat in self.seats if seat.plan_at == due), None):
                self._carry_out_plan(bot)
            else:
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
        self.tell_players()

    def tell_players(self) -> None:
        for seat in self.seats:
            self._tell(seat.number, seat)

    def store(self) -> None:
        match = self.match
        if self._moves:
            self._postpone(every_seat=False)  # A turn may have come to someone on vacation.
            match.state = codec.dump(self.state)
            Move.objects.bulk_create(self._moves)
        stored_wake_at, match.wake_at = match.wake_at, self._wake_at()
        if self._moves or self._told or match.wake_at != stored_wake_at:
            save_all([match], (*_MATCH_FIELDS, "state") if self._moves else _MATCH_FIELDS)
        save_all(list(self._changed_seats.values()), _NEWS if match.is_party else SEAT_FACTS)
        for seat in self._changed_seats.values():
            if seat.think_at == self.now:
                dispatch("games.tasks.bots.think", seat.pk)
        if self._moves and match.status == Status.FINISHED:
            match_ended.send(Match, match=match, seats=self.seats)
        announce(sorted(self._told.values(), key=_is_awaited, reverse=True))

    def _wake_at(self) -> datetime | None:
        if self.match.status != Status.PLAYING:
            return None
        times = [self.state.table.wake_at, *(seat.plan_at for seat in self.seats)]
        return min((time for time in times if time), default=None)

    def _pause_for_outage(self) -> None:
        rules = self.match.rules
        outage = Outage.objects.order_by("ends_at").last() if rules.pauses_for_outages else None
        if outage and (action := rules.after_outage(self.state, outage.starts_at, outage.ends_at)):
            self.apply(None, action)

    def _postpone(self, *, every_seat: bool) -> None:
        for seat in self.seats:
            prompt = self.prompt_of(seat)
            if not (prompt and prompt.deadline and prompt.duty == "turn"):
                continue
            if every_seat or pauses.has_had_vacation(seat):
                pause = pauses.pause_of(seat, live=self.state.options.live)
                if pause != seat.postponed:
                    self.apply(None, Postpone(seat.number, pause - seat.postponed))
                    seat.postponed = pause

    def _carry_out_plan(self, seat: Seat) -> None:
        prompt, plan, at = self.prompt_of(seat), seat.plan, seat.plan_at
        assert prompt
        self.plan(seat, None)
        is_late = prompt.deadline is not None and prompt.deadline < self.now
        dated = at if prompt.duty == "solving" or is_late else None
        try:
            self.apply(seat.number, self.match.rules.parse(plan), at=dated)
        except Refused:  # Such as a tower whose stones a rival has taken since.
            # Left to the sweep, so that a faulty bot cannot spin.
            seat.think_at = self.now - LOST_AFTER
        else:
            seat.think_attempts = 0

    def _record(
        self,
        state: Any,
        action: dict[str, Any],
        at: datetime,
        seat: int | None = None,
        request_id: str = "",
    ) -> None:
        match, before = self.match, self._sights
        self.state = state
        self._sights = after = self._all_sights()
        public_change = after[None] != before.get(None)
        self._moves.append(
            Move(
                match=match,
                number=match.move_count,
                seat=seat,
                request_id=request_id,
                action=action,
                sight=to_store(after[None], match.rules) if public_change else None,
                at=at,
            )
        )
        match.move_count += 1
        if result := after[None].result:
            match.status = Status.FINISHED if result.ranks else Status.ABORTED
            match.ended_at, match.forfeited = self.now, result.forfeited
            match.rated &= not result.forfeited  # A match that nobody played says nothing of skill.
        if public_change:
            self._tell(None, match)
        for row in self.seats:
            if after[row.number] != before.get(row.number):
                if not match.is_party:  # No list, notice or bot reads a party's seats.
                    update_seat(row, match, before.get(row.number), after[row.number], self.now)
                self._tell(row.number, row)

    def _all_sights(self) -> dict[int | None, Sight[Any]]:
        viewers = [None, *(seat.number for seat in self.seats)]
        return {viewer: self.match.rules.sight(self.state, viewer) for viewer in viewers}

    def _tell(self, number: int | None, viewer: Match | Seat) -> None:
        # `seq` rises once per transaction. A larger step would reveal how many moves were hidden.
        if number not in self._told:
            viewer.seq += 1
            self._told[number] = viewer
        if isinstance(viewer, Seat):
            viewer.changed_at = self.now
            self._changed_seats[viewer.number] = viewer


def _is_awaited(viewer: Match | Seat) -> bool:
    """Whoever must act next is told first."""
    return isinstance(viewer, Seat) and viewer.awaited
