"""Following and blocking. Neither is ever shown to the person followed or blocked."""

from django.db import transaction
from django.db.models import Q, QuerySet
from django.http import HttpRequest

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


def _require_two(user: User, other: User) -> None:
    if user.pk == other.pk:
        raise Illegal("yourself")


def circle_of(user: User) -> QuerySet[User]:
    """The player and the people whom they follow."""
    followed = Follow.objects.filter(follower=user).values("followed")
    return User.objects.filter(Q(pk=user.pk) | Q(pk__in=followed))


def chosen_circle(request: HttpRequest) -> QuerySet[User] | None:
    """What the switch in ratings/circle.html asks for. None is everyone."""
    if request.user.is_authenticated and request.GET.get("following"):
        return circle_of(request.user)
    return None
