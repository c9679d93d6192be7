"""A player's seasons: their export, deletion and merging."""

from django.db.models import Exists, OuterRef
from django.dispatch import receiver
from django.utils import timezone

from accounts.guests.merging import guest_merging
from accounts.models import User
from accounts.privacy.registry import PersonalRows, registry
from games.models.group import SeasonScore
from puzzles.groups import seasons
from puzzles.rules.season import oldest_open_month


@receiver(guest_merging)
def hand_seasons_to_account(guest: User, account: User, **_: object) -> None:
    """A finished season in which both played keeps both, and the guest stays for it."""
    own = SeasonScore.objects.filter(user=account, group=OuterRef("group"), month=OuterRef("month"))
    guest.season_scores.exclude(Exists(own)).update(user=account)
    guest.season_scores.filter(month__gte=oldest_open_month(timezone.now())).delete()
    seasons.recount(account.pk)


registry.declare(
    PersonalRows(SeasonScore, "user", "seasons", ("month", "days", "place"), kept=True)
)
