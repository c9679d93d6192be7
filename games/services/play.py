"""A player's move."""

from django.db.models import QuerySet

from accounts.models import User
from games.models import Move, Status
from games.models.prepared import prepared
from games.rules.actions import Resign
from games.rules.errors import Illegal, Refused
from games.services.errors import Forbidden, Stale
from games.services.referee import Referee, refereeing
from games.services.submissions import Submission


def act(match_id: str, user: User, submission: Submission) -> Referee | None:
    """Store the move and return who stored it, or raise Refused.

    The same request again succeeds, changes nothing and returns None.
    """
    with refereeing(match_id) as referee:
        seat = referee.seat_of(user)
        if seat is None:
            raise Forbidden("not_playing")
        if _stored(match_id, seat.number, submission.request_id):
            return None
        referee.catch_up()
        try:
            _answer_prompt(referee, seat.number, submission)
        except Refused as error:
            # Raised only after the commit, because the timeouts stand even so.
            refusal = error
        else:
            return referee
    raise refusal


@prepared
def _stored(match_id: str, seat: int, request_id: str) -> QuerySet[Move, int]:
    requests = Move.objects.filter(match=match_id, seat=seat).exclude(request_id="")
    return requests.filter(request_id=request_id).order_by().values_list("pk", flat=True)


def _answer_prompt(referee: Referee, seat: int, submission: Submission) -> None:
    match = referee.match
    if match.status == Status.OPEN:
        raise Illegal("not_started")
    if match.ended:
        raise Stale("match_over")
    action = match.rules.parse(submission.action)
    if not isinstance(action, Resign):
        prompt = referee.state.table.prompt_for(seat)
        if prompt is None:
            raise Stale("not_your_turn" if seat in referee.state.table.playing else "not_playing")
        if prompt.id != submission.prompt_id:
            raise Stale
    referee.apply(seat, action, submission.request_id)
