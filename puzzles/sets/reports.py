"""Reports about sets, and what moderators do about them."""

from django.db import transaction
from django.db.models import Min, QuerySet
from django.utils import timezone

from accounts.models import User
from games.kit import news
from games.parties import hosting
from puzzles.models import PuzzleSet, SetReport


def report(puzzle_set: PuzzleSet, reporter: User, reason: str) -> None:
    """A player has one report on a set. Sending it again reopens it."""
    fields = {"reason": reason, "decided_at": None}
    SetReport.objects.update_or_create(puzzle_set=puzzle_set, reporter=reporter, defaults=fields)


def queue() -> QuerySet[PuzzleSet]:
    """The reported sets that await a decision, the oldest report first."""
    waiting = PuzzleSet.objects.filter(reports__isnull=False, reports__decided_at=None)
    return waiting.annotate(since=Min("reports__created_at")).order_by("since", "pk")


@transaction.atomic
def decide(puzzle_set: PuzzleSet, *, take_down: bool) -> None:
    """Deciding to keep a set that was taken down puts it back."""
    now = timezone.now()
    puzzle_set.reports.filter(decided_at=None).update(decided_at=now)
    PuzzleSet.objects.filter(pk=puzzle_set.pk).update(taken_down_at=now if take_down else None)
    if take_down:
        hosting.close_those_playing(puzzle_set.pk)
        news.tell(puzzle_set.maker, puzzle_set, "set_taken_down")
    else:
        news.withdraw(puzzle_set.maker, puzzle_set, "set_taken_down")
