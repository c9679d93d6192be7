"""Whom a player follows and blocks: its export, deletion and merging."""

from django.db.models import Q
from django.dispatch import receiver

from accounts.guests.merging import guest_merging
from accounts.models import User
from accounts.privacy.registry import PersonalRows, registry
from games.models.relation import Block, Follow
from games.social.relations import block, blocked_by


@receiver(guest_merging)
def hand_blocks_to_account(guest: User, account: User, **_: object) -> None:
    """Blocks of the guest carry over too, or signing up would lift them."""
    for other in blocked_by(guest).exclude(pk=account.pk):
        block(account, other)
    for other in User.objects.filter(blocks__blocked=guest).exclude(pk=account.pk):
        block(other, account)
    Block.objects.filter(Q(blocker=guest) | Q(blocked=guest)).delete()


registry.declare(
    PersonalRows(Follow, "follower", "following", other="followed"),
    # Nobody is told who follows or blocks them.
    PersonalRows(Follow, "followed"),
    PersonalRows(Block, "blocker", "blocking", other="blocked"),
    PersonalRows(Block, "blocked"),
)
