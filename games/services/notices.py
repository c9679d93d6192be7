from accounts.models import User
from games.models import Match


def tell_of_challenge(user: User, match: Match) -> None:
    """Called in the transaction that challenges the user to this open match, or to a rematch."""


def mark_seen(match_id: str, user: User) -> None:
    """Called whenever a player is shown their match, unless it is live."""
