"""A season's table as one member may see it, and the winners of past ones."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from itertools import groupby, product

from django.db.models import Q
from django.utils import timezone

from games.groups.roster import Member, with_leavers
from games.models import Group, Membership
from puzzles.groups.runs import counted, runs_of
from puzzles.models import Kind
from puzzles.rules.calendar import ONE_DAY, days_from, ends_on_time, newest_date, oldest_date
from puzzles.rules.season import Tally, oldest_open_month, places_of, tally_of


@dataclass(frozen=True)
class SeasonRow:
    place: int
    member: Member
    tally: Tally


@dataclass(frozen=True)
class Season:
    month: date
    rows: list[SeasonRow]
    own: SeasonRow | None
    is_final: bool
    hides_scores: bool


def season_of(own: Membership, roster: dict[int, Member], month: date, today: date) -> Season:
    scores = own.group.season_scores.filter(month=month)
    scores = scores.exclude(place=None, user__is_active=False, user__deleted_at=None)
    hidden = list(_still_to_play(own, month, today))
    tallies = {user: tally_of(days, hidden) for user, days in scores.values_list("user", "days")}
    tallies = {user: tally for user, tally in tallies.items() if tally.days}
    members, places = with_leavers(roster, tallies), places_of(tallies.values())
    rows = [SeasonRow(places[tally], members[user], tally) for user, tally in tallies.items()]
    rows.sort(key=lambda row: (row.place, row.member.name.casefold()))
    return Season(
        month=month,
        rows=rows,
        own=next((row for row in rows if row.member.id == own.user_id), None),
        is_final=month < oldest_open_month(timezone.now()),
        hides_scores=any(day == today.day for _, day in hidden),
    )


def past_winners(group: Group, roster: dict[int, Member]) -> list[tuple[date, list[Member]]]:
    """The latest first."""
    won = group.season_scores.filter(place=1).order_by("-month", "user")
    rows = list(won.values_list("month", "user"))
    members = with_leavers(roster, {user for _, user in rows})
    by_month = groupby(rows, key=lambda row: row[0])
    return [(month, [members[user] for _, user in winners]) for month, winners in by_month]


def _still_to_play(own: Membership, month: date, today: date) -> Iterator[tuple[str, int]]:
    """The puzzles that the viewer could yet play on time. A total would give their scores away."""
    now = timezone.now()
    first, last = min(today, oldest_date(now)), newest_date(now)
    runs = runs_of(Q(user=own.user_id), first - ONE_DAY, last)
    done = {(run.puzzle.kind, run.puzzle.date) for run in counted(runs)}
    begun = {
        (run.puzzle.kind, run.puzzle.date)
        for run in runs
        if run.on_time and ends_on_time(run.puzzle.date, today, now)
    }
    playable = begun | set(product(Kind.values, days_from(first, (last - first).days + 1)))
    return ((kind, day.day) for kind, day in playable - done if day.replace(day=1) == month)
