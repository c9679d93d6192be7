"""A player's groups on Today, and on a puzzle's result."""

from dataclasses import dataclass
from datetime import date
from itertools import groupby

from django.db.models import Exists, OuterRef, QuerySet

from accounts.models import User, shown_name
from games.groups.roster import Member, roster_of
from games.leagues.upcoming import Upcoming, upcoming_for
from games.models import Group, Membership
from games.models.prepared import prepared
from puzzles.groups.days import Day, DayRow, day_of
from puzzles.groups.season_tables import Season, season_of
from puzzles.models import Attempt, Puzzle

FACES = 6
PLACES_ON_A_RESULT = 3
GROUPS_ON_A_RESULT = 3


@dataclass(frozen=True)
class TodayCard:
    id: str
    name: str
    size: int
    players: int
    has_played: bool
    faces: list[tuple[str, str]]
    """Each a colour and an initial. Those who have yet to play have no colour."""
    upcoming: list[tuple[Upcoming, str]]
    """Each with the rival's name."""


@dataclass(frozen=True)
class ResultCard:
    group: Group
    day: Day
    rows: list[DayRow]
    season: Season


def today_cards(user: User, day: date) -> list[TodayCard]:
    """Two queries for any number of groups, and one for none."""
    rows = _fellows(user, day)
    upcoming, cards = upcoming_for(user) if rows else {}, []
    for (group_id, name), grouped in groupby(rows, key=lambda row: row[:2]):
        members = {row[2]: row for row in grouped}
        played = [key for key, row in members.items() if row[3]]
        shown = [*played[:FACES], *(key for key, row in members.items() if not row[3])][:FACES]
        faces = [Member(key, shown_name(*members[key][4:])) for key in shown]
        games = [one for one in upcoming.get(group_id, ()) if one.rival in members]
        cards.append(
            TodayCard(
                id=group_id,
                name=name,
                size=len(members),
                players=len(played),
                has_played=user.pk in played,
                faces=[(one.colour if one.id in played else "", one.initial) for one in faces],
                upcoming=[(one, shown_name(*members[one.rival][4:])) for one in games],
            )
        )
    return cards


def result_cards(user: User, day: date, kind: str, today: date) -> list[ResultCard]:
    cards = []
    shown = (
        user.memberships.filter(group__shows_rankings=True) if user.is_pupil else user.memberships
    )
    for own in shown.select_related("group").order_by("pk")[:GROUPS_ON_A_RESULT]:
        roster = roster_of(own.group)
        table = day_of(own, roster, day, [kind])
        rows = [
            row
            for number, row in enumerate(table.rows)
            if row.runs and (number < PLACES_ON_A_RESULT or row.member.id == user.pk)
        ]
        season = season_of(own, roster, day.replace(day=1), today)
        cards.append(ResultCard(own.group, table, rows, season))
    return cards


@prepared
def _fellows(
    user: User, day: date
) -> QuerySet[Membership, tuple[str, str, int, bool, str, str, bool]]:
    puzzles = Puzzle.objects.filter(date=day, withdrawn=False)
    runs = Attempt.objects.filter(puzzle__in=puzzles, finished_at__isnull=False)
    own = Membership.objects.filter(user=user).values("group")
    fellows = Membership.objects.filter(group__in=own, user__is_active=True)
    return (
        fellows.annotate(played=Exists(runs.filter(user=OuterRef("user"))))
        .order_by("group__name", "group_id", "user_id")
        .values_list(
            *("group", "group__name", "user", "played"),
            *("user__nickname", "user__username", "user__is_guest"),
        )
    )
