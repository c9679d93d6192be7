"""A player's leagues: their export, deletion and merging."""

from django.dispatch import receiver

from accounts.guests.merging import guest_merging
from accounts.models import User
from accounts.privacy.registry import PersonalRows, registry
from games.leagues import entries
from games.models import League
from games.models.league import Entrant, ResultEntry


@receiver(guest_merging)
def hand_entries_to_account(guest: User, account: User, **_: object) -> None:
    """Where both still play, the guest withdraws, since nobody can play themselves."""
    for league in League.objects.filter(entrants__user=guest).order_by("pk"):
        entries.locked(league)
        entrants = league.entrants
        if not entrants.filter(user=account).exists():
            entrants.filter(user=guest).update(user=account)
        elif entrants.filter(user=account, withdrawn=False).exists():
            entries.withdraw(league, guest)
        elif entrants.filter(user=guest, withdrawn=False).exists():
            # They swap entries, by way of a third player: nobody may hold two even for a moment.
            spare = User.objects.create_guest()
            for old, new in ((account, spare), (guest, account), (spare, guest)):
                entrants.filter(user=old).update(user=new)
            spare.delete()
        entries.changed(league)


# Without the group's name, which a former member may no longer learn.
registry.declare(
    PersonalRows(
        Entrant,
        "user",
        "league_entries",
        ("league__mode", "league__started_at", "division", "withdrawn"),
        kept=True,
    ),
    PersonalRows(ResultEntry, "user", "league_results_entered", ("at", "result"), kept=True),
)
