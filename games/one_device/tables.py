"""Each name gets a guest of its own, whom no browser knows. The device's owner acts for them."""

from collections.abc import Sequence

from django.db import transaction
from django.dispatch import receiver

from accounts.guests.merging import guest_merging
from accounts.login.suspension import player_gone
from accounts.models import User
from accounts.privacy.deletion import delete_player
from accounts.privacy.registry import PersonalRows, player_deleting, registry
from games.dictionaries.on_offer import require_on_offer
from games.lobby.arranging import arrange
from games.lobby.waiting_room import Setup
from games.matches.referee import refereeing
from games.models import Match, Status
from games.rules.actions import Abandon

MAX_RUNNING = 5
"""These matches have no clock, so each new one past this stops the oldest."""


@transaction.atomic
def start(owner: User, names: Sequence[str], setup: Setup) -> Match:
    require_on_offer(setup.language)
    _stop_running(owner, keep=MAX_RUNNING - 1)
    match = arrange([User.objects.create_guest(nickname=name) for name in names], setup)
    match.device_owner = owner
    match.save(update_fields=["device_owner"])
    return match


@receiver(player_gone)
def _stop_running(user: User, keep: int = 0, **_: object) -> None:
    running = user.device_matches.filter(status=Status.PLAYING).order_by("-created_at")
    for match_id in running.values_list("pk", flat=True)[keep:]:
        with refereeing(match_id) as referee:
            if not referee.match.ended:
                referee.apply(None, Abandon())


@receiver(guest_merging)
def _hand_to_account(guest: User, account: User, **_: object) -> None:
    guest.device_matches.update(device_owner=account)


@receiver(player_deleting)
def _forget_names(user: User, **_: object) -> None:
    for stand_in in User.objects.filter(seats__match__device_owner=user):
        delete_player(stand_in)


registry.declare(
    PersonalRows(Match, "device_owner", "device_matches", ("id", "mode", "created_at"), kept=True)
)
