from puzzles.models import Attempt


def request_review(attempt: Attempt) -> None:
    """Called inside the transaction that finishes a run."""
