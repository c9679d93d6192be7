"""What sets hold about a player. A maker's sets go with them, and so do the runs at those."""

from django.dispatch import receiver

from accounts.guests.merging import guest_merging
from accounts.models import User
from accounts.privacy.registry import PersonalRows, registry
from puzzles.models import PuzzleSet, SetReport, SetRun

registry.declare(
    PersonalRows(
        PuzzleSet,
        "maker",
        section="sets",
        columns=("id", "title", "kind", "edition__language", "exact", "words", "created_at"),
    ),
    PersonalRows(
        SetRun,
        section="set_runs",
        columns=("puzzle_set__title", "started_at", "finished_at", "score", "state"),
    ),
    PersonalRows(
        SetReport,
        "reporter",
        section="set_reports",
        columns=("puzzle_set__title", "reason", "created_at"),
    ),
)


@receiver(guest_merging)
def move_runs_and_reports(guest: User, account: User, **_: object) -> None:
    """Of two runs at one set the first stays, since the second knew the words."""
    account.lock()
    for run in SetRun.objects.filter(user=guest):
        own = SetRun.objects.filter(user=account, puzzle_set=run.puzzle_set_id).first()
        if own:
            max(own, run, key=lambda one: one.started_at).delete()
    SetRun.objects.filter(user=guest).update(user=account)
    reported = SetReport.objects.filter(reporter=account).values("puzzle_set")
    SetReport.objects.filter(reporter=guest).exclude(puzzle_set__in=reported).update(
        reporter=account
    )
