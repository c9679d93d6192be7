"""Why a match was called off before its start."""

from dataclasses import dataclass

from games.models.offer import CallOff, Challenge, Rematch
from games.services.sights import MatchSight, Player


@dataclass(frozen=True)
class CalledOff:
    reason: str
    """Empty for a match from before reasons were stored, unless a decline must have ended it."""
    canceller: Player | None
    decliners: list[str]
    successor: str | None


def explain(match: MatchSight) -> CalledOff:
    declined = Challenge.objects.filter(match=match.id, declined=True).select_related("user")
    decliners = [one.user.display_name for one in declined]
    if stored := CallOff.objects.filter(match=match.id).first():
        canceller = next((one for one in match.players if one.seat == stored.seat), None)
        return CalledOff(stored.reason, canceller, decliners, stored.successor_id)
    needs_everyone = match.seat_count == 2 or Rematch.objects.filter(match=match.id).exists()
    reason = CallOff.Reason.DECLINED if decliners and needs_everyone else ""
    return CalledOff(reason, None, decliners, None)
