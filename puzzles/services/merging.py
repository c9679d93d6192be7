"""A guest's runs follow them into their account."""

from django.db.models import Q, QuerySet

from accounts.models import User
from puzzles.models import Attempt

_SCORED = Q(score__gt=0) | Q(finished_at__isnull=False)


def move_attempts(guest: User, account: User) -> None:
    """Where both ran one puzzle the account's run stays, unless only the guest's has scored."""
    account.lock()
    guests, own = Attempt.objects.filter(user=guest), Attempt.objects.filter(user=account)
    own.exclude(_SCORED).filter(puzzle__in=guests.filter(_SCORED).values("puzzle")).delete()
    _pass_on_crowns(guests, own)
    guests.filter(puzzle__in=own.values("puzzle")).delete()
    guests.update(user=account)


def _pass_on_crowns(guests: QuerySet[Attempt], own: QuerySet[Attempt]) -> None:
    """A crown is no score, so it outlives the run that is dropped."""
    bare = own.filter(finished_at__isnull=False, crowned=False)
    for run in guests.filter(crowned=True, puzzle__in=bare.values("puzzle")):
        bare.filter(puzzle=run.puzzle_id).update(crowned=True)
