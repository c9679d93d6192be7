"""Why a match was called off before its start."""

from dataclasses import dataclass

from games.matches.sights import MatchSight, Player
from games.models import Match
from games.models.offer import CallOff


@dataclass(frozen=True)
class CalledOff:
    reason: str
    """Empty for a match from before reasons were stored, unless a decline must have ended it."""
    canceller: Player | None
    decliners: list[str]
    successor: str | None


def explain(row: Match, match: MatchSight) -> CalledOff:
    names = decliners(row)
    if stored := getattr(row, "call_off", None):
        canceller = next((one for one in match.players if one.seat == stored.seat), None)
        return CalledOff(stored.reason, canceller, names, stored.successor_id)
    needs_everyone = row.seat_count == 2 or hasattr(row, "rematch_of")
    return CalledOff(CallOff.Reason.DECLINED if names and needs_everyone else "", None, names, None)


def decliners(row: Match) -> list[str]:
    return [one.user.display_name for one in row.challenges.all() if one.declined]
