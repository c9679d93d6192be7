"""A made-up family, and a club whose league is in its third week."""

from collections.abc import Sequence
from datetime import date, timedelta

from django.utils import timezone

from accounts.models import User
from config.demo import matches
from games.groups import members
from games.leagues import entries, organising, progress
from games.lobby.waiting_room import Setup
from games.models import Group, League, Match
from games.models.league import Rounds

FAMILY = ("Otter", "Grandma Heron", "Uncle Badger", "Little Marten")
WEEKS_PLAYED = 2


def found_family(players: Sequence[User], since: date) -> None:
    for player, nickname in zip(players, FAMILY, strict=False):
        player.nickname = nickname
        player.save(update_fields=["nickname"])
    _group("Riverbank Family", players[: len(FAMILY)], since)


def found_club(levels: matches.Levels, since: date) -> None:
    club = _group("Thursday Word Club", list(levels), since)
    owner, setup = club.memberships.get(is_owner=True), Setup("classic", "en", 2, {"target": 3})
    league = organising.create(owner, setup, Rounds.WEEKLY, rated=True)
    for player in levels:
        entries.enter(league, player)
    organising.start(owner, league)
    began = timezone.now() - timedelta(weeks=WEEKS_PLAYED, days=1)
    League.objects.filter(pk=league.pk).update(started_at=began)
    progress.catch_up(league.pk)
    for pairing in league.pairings.filter(round__lte=WEEKS_PLAYED).order_by("round"):
        start = began + timedelta(weeks=pairing.round - 1)
        matches.play_out(Match.objects.get(pairing=pairing), levels, start)


def _group(name: str, players: Sequence[User], since: date) -> Group:
    group = members.found(players[0], name, since)
    for player in players[1:]:
        members.join(group.pk, player, group.invite, since)
    return group
