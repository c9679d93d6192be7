"""Following and blocking. Neither is ever shown to the person followed or blocked."""

from django.db import transaction
from django.db.models import Q, QuerySet

from accounts.models import User
from games.models.relation import Block, Follow
from games.rules.errors import Illegal


def is_blocked(one: User, other: User) -> bool:
    """Either has blocked the other."""
    either_way = Q(blocker=one, blocked=other) | Q(blocker=other, blocked=one)
    return Block.objects.filter(either_way).exists()


def kept_from(user: User) -> set[int]:
    """The ids of those whom the player blocks, and of those who block the player."""
    blocks = Block.objects.filter(Q(blocker=user) | Q(blocked=user))
    return {pk for pair in blocks.values_list("blocker", "blocked") for pk in pair} - {user.pk}


def followed_by(user: User) -> QuerySet[User]:
    return User.objects.filter(followers__follower=user, is_active=True)


def blocked_by(user: User) -> QuerySet[User]:
    return User.objects.filter(blocked_by__blocker=user)


@transaction.atomic
def follow(user: User, other: User) -> None:
    _require_two(user, other)
    unblock(user, other)
    Follow.objects.get_or_create(follower=user, followed=other)


def unfollow(user: User, other: User) -> None:
    Follow.objects.filter(follower=user, followed=other).delete()


@transaction.atomic
def block(user: User, other: User) -> None:
    """The other's follow stays, since losing it would give the block away."""
    _require_two(user, other)
    unfollow(user, other)
    Block.objects.get_or_create(blocker=user, blocked=other)


def unblock(user: User, other: User) -> None:
    Block.objects.filter(blocker=user, blocked=other).delete()


def hand_blocks_to_account(guest: User, account: User) -> None:
    """Or signing up would shake a block off."""
    for other in blocked_by(guest).exclude(pk=account.pk):
        block(account, other)
    for other in User.objects.filter(blocks__blocked=guest).exclude(pk=account.pk):
        block(other, account)
    Block.objects.filter(Q(blocker=guest) | Q(blocked=guest)).delete()


def _require_two(user: User, other: User) -> None:
    if user.pk == other.pk:
        raise Illegal("yourself")
