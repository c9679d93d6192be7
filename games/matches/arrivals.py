"""Notes who has a live match's page open, so that its first clock can wait for them.

A visible page fetches its fragment on every change, and a hidden one does not. So whoever fetches
it after the match has started counts as present.
"""

from accounts.models import User
from games.matches.referee import refereeing
from games.matches.sights import MatchSight, look
from games.matches.signals import match_seen
from games.models import Match, Seat, Status
from games.rules.actions import Arrive


def visit(match: MatchSight, user: User) -> MatchSight:
    """A browser shows the match to the user. Returns it as it stands afterwards."""
    if match.viewer is None or match.viewer.left or not match.live:
        return match
    if match.status == Status.OPEN:
        if not Seat.objects.filter(match=match.id, user=user, in_browser=True).exists():
            _arrive(match.id, user)
    elif match.gathering and (match.is_away or match.seat not in match.gathering["people"]):
        _arrive(match.id, user)
        return look(match.id, user)
    return match


def fetch(match: MatchSight, user: User) -> MatchSight:
    """An API client may take over a seat that was taken in a browser."""
    return visit(match, user) if match.is_away else match


def _arrive(match_id: str, user: User) -> None:
    with refereeing(match_id) as referee:
        seat = referee.seat_of(user)
        if seat is None:
            return
        if referee.match.status == Status.OPEN:
            Seat.objects.filter(pk=seat.pk).update(in_browser=True)
        elif referee.state and referee.state.table.gathering:
            referee.apply(None, Arrive(seat.number))
    match_seen.send(Match, match_id=match_id, user=user)
