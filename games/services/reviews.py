from games.models import Match


def request_review(match: Match) -> None:
    """Called inside the transaction that finishes a match."""
