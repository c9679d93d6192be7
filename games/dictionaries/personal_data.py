"""A player's appeals: their export, deletion and merging."""

from django.db.models import Exists, OuterRef
from django.dispatch import receiver

from accounts.guests.merging import guest_merging
from accounts.models import User
from accounts.privacy.registry import PersonalRows, registry
from games.models.appeal import Appeal


@receiver(guest_merging)
def hand_appeals_to_account(guest: User, account: User, **_: object) -> None:
    same = account.appeals.open().filter(language=OuterRef("language"), word=OuterRef("word"))
    guest.appeals.open().filter(Exists(same)).delete()
    guest.appeals.update(user=account)


registry.declare(
    PersonalRows(
        Appeal,
        "user",
        "word_appeals",
        ("language", "word", "spelling", "claim", "outcome", "created_at"),
    ),
)
