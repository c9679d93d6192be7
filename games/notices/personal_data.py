"""A player's notices and devices: their export, deletion and merging."""

from django.dispatch import receiver

from accounts.guests.merging import guest_merging
from accounts.models import User
from accounts.privacy.registry import PersonalRows, registry
from games.models.notice import Delivery, Notice, NoticeChoices, PushDevice


@receiver(guest_merging)
def hand_notices_to_account(guest: User, account: User, **_: object) -> None:
    for model in (Notice, Delivery, PushDevice):
        model.objects.filter(user=guest).update(user=account)
    if not NoticeChoices.objects.filter(user=account).exists():
        NoticeChoices.objects.filter(user=guest).update(user=account)


registry.declare(
    PersonalRows(Notice, "user", "notices", ("match", "kind", "subject", "created_at", "seen")),
    PersonalRows(NoticeChoices, "user", "notice_choices", ("muted", "mail_pace", "reminder_hour")),
    # A device's address and keys would let whoever reads the file push to it.
    PersonalRows(PushDevice, "user", "push_devices", ("id",)),
    PersonalRows(Delivery),
)
