"""Keeps each member's SeasonScore in step with their runs, and closes a season for good."""

from datetime import date
from typing import Any
from zoneinfo import ZoneInfo

from django.db import transaction
from django.db.models import Q
from django.db.models.signals import post_save
from django.dispatch import receiver
from django.utils import timezone

from accounts.models import User
from games.groups.signals import member_joined, member_left
from games.kit import news
from games.models import Group, Membership
from games.models.group import SeasonScore
from puzzles.groups.runs import Run, counted, runs_of
from puzzles.models import Puzzle
from puzzles.play.signals import runs_changed
from puzzles.rules.calendar import newest_date
from puzzles.rules.season import month_after, oldest_open_month, places_of, tally_of

LONGEST_MONTH = 31


@receiver(runs_changed)
def recount(user_id: int, **_: object) -> None:
    """The player's scores in the seasons that are still open, which are at most two."""
    if not (memberships := list(Membership.objects.filter(user=user_id))):
        return
    now = timezone.now()
    first, last = oldest_open_month(now), newest_date(now)
    runs = [run for run in counted(runs_of(Q(user=user_id), first, last)) if run.on_time]
    for own in memberships:
        for month in {first, last.replace(day=1)}:
            # A month that ended before they joined keeps what an earlier membership left in it.
            if own.since < month_after(month):
                start, end = max(month, own.since), month_after(month)
                _store(own, month, [run for run in runs if start <= run.puzzle.date < end])


def _store(own: Membership, month: date, runs: list[Run]) -> None:
    key: dict[str, Any] = {"group_id": own.group_id, "user_id": own.user_id, "month": month}
    if not runs:
        SeasonScore.objects.filter(**key, place=None).delete()
        return
    days = {name: [0] * LONGEST_MONTH for name in ("towers", "tray", "stars")}
    for run in runs:
        days[run.puzzle.kind][run.puzzle.date.day - 1] = run.score
        days["stars"][run.puzzle.date.day - 1] += run.starred
    SeasonScore.objects.update_or_create(**key, defaults={"days": days})


@receiver(member_joined)
def _count_first_day(membership: Membership, **_: object) -> None:
    recount(membership.user_id)


@receiver(member_left)
def _drop_running_season(group: Group, user: User, **_: object) -> None:
    """Whoever saw a month out, by their own date, stays in its table."""
    today = timezone.localdate(timezone=ZoneInfo(user.time_zone or "UTC"))
    group.season_scores.filter(user=user, month__gte=today.replace(day=1)).delete()


@receiver(post_save, sender=Puzzle)
def _follow_withdrawal(instance: Puzzle, update_fields: frozenset[str] | None, **_: object) -> None:
    if update_fields and "withdrawn" in update_fields:
        players = instance.attempts.filter(user__memberships__isnull=False)
        for user_id in players.values_list("user", flat=True).distinct():
            recount(user_id)


def close_finished() -> None:
    over = SeasonScore.objects.filter(place=None, month__lt=oldest_open_month(timezone.now()))
    for group_id, month in list(over.values_list("group", "month").distinct()):
        _close(Group(pk=group_id), month)


@transaction.atomic
def _close(group: Group, month: date) -> None:
    group.lock()
    unplaced = group.season_scores.filter(month=month, place=None)
    # A suspended player is in no running table, and so wins none.
    unplaced.filter(user__is_active=False, user__deleted_at=None).delete()
    tallies = {score: tally_of(score.days) for score in unplaced}
    places = places_of(tallies.values())
    for score, tally in tallies.items():
        score.place = places[tally]
    SeasonScore.objects.bulk_update(tallies, ["place"])
    if len(tallies) > 1:
        winner = next(score for score in tallies if score.place == 1)
        for member in User.objects.filter(memberships__group=group):
            if group.shows_rankings or not member.is_pupil:
                news.tell(member, winner, "season_finished")
