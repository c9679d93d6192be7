"""A player's move."""

from datetime import datetime

from django.db.models import QuerySet

from accounts.models import User
from games.dictionaries.editions import explained
from games.kit.errors import Forbidden, Stale
from games.kit.submissions import Submission
from games.matches import access
from games.matches.holder import holder_of, is_device_owner
from games.matches.referee import Referee, refereeing
from games.models import Match, Move, Status
from games.models.prepared import prepared
from games.rules.actions import Action, CallOff, Resign
from games.rules.errors import Illegal, Refused


def act(
    match_id: str,
    user: User,
    submission: Submission,
    arrived_at: datetime | None = None,
    *,
    in_party: bool = False,
) -> Referee | None:
    """Store the move and return its referee, or raise Refused.

    The same request again succeeds, changes nothing and returns None. Clocks are read at
    `arrived_at`, so that waiting for the lock costs the player nothing.
    """
    with refereeing(match_id) as referee:
        if referee.match.is_party != in_party:
            raise Match.DoesNotExist
        seat = referee.seat_of(user)
        if is_device_owner(referee.match, user):
            if referee.match.moves.filter(request_id=submission.request_id).exists():
                return None  # The device has gone on to another seat since.
            seat = holder_of(referee.seats)
        if seat is None:
            access.require_visible(referee.match, user)
            raise Forbidden("not_playing")
        if _stored(match_id, seat.number, submission.request_id):
            return None
        arrived_at = min(arrived_at or referee.now, referee.now)
        referee.catch_up(until=arrived_at)
        try:
            _answer_prompt(referee, seat.number, submission, arrived_at)
        except Refused as error:
            # Raised only after the commit, because the timeouts stand even so.
            refusal = error
        else:
            return referee
    raise explained(refusal, referee.match.edition)


@prepared
def _stored(match_id: str, seat: int, request_id: str) -> QuerySet[Move, int]:
    requests = Move.objects.filter(match=match_id, seat=seat).exclude(request_id="")
    return requests.filter(request_id=request_id).order_by().values_list("pk", flat=True)


def _answer_prompt(
    referee: Referee, seat: int, submission: Submission, arrived_at: datetime
) -> None:
    match = referee.match
    if match.status == Status.OPEN:
        raise Illegal("not_started")
    if match.ended:
        raise Stale("match_over")
    action = match.rules.parse(submission.action)
    at = referee.now
    if not isinstance(action, Resign | CallOff):
        prompt = match.rules.prompt_at(referee.state, seat, arrived_at)
        if prompt is None or prompt.id != submission.prompt_id:
            raise _stale(referee, seat, action, submission.prompt_id)
        # Otherwise the next player's clock would start before they could know of it.
        if prompt.duty == "solving" or referee.is_overdue:
            at = max(arrived_at, referee.seats[seat].prompted_at or arrived_at)
    referee.apply(seat, action, submission.request_id, at)


def _stale(referee: Referee, seat: int, action: Action, prompt_id: str | None) -> Stale:
    """Programs rely on the code, so what closed the prompt changes only the message."""
    table = referee.state.table
    if seat not in table.playing:
        timed_out = referee.seats[seat].left == "timed_out"
        return Stale("not_playing", "too_late" if timed_out else None)
    code = "stale_prompt" if table.prompt_for(seat) else "not_your_turn"
    if prompt_id != table.last_closed(seat):
        return Stale(code)
    return Stale(code, referee.match.rules.why_closed(referee.state, seat, action))
