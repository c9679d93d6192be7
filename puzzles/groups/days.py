"""A group's table of one day. What the viewer may not see yet never leaves this module."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date

from django.db.models import Q

from games.groups.roster import Member
from games.models import Membership
from puzzles.groups.runs import Run, counted, runs_of
from puzzles.models import Attempt, Kind, Puzzle
from puzzles.play.leaderboards import polite_words


@dataclass
class DayRow:
    member: Member
    hidden: list[str] = field(default_factory=list)
    """The kinds that they have finished and the viewer has not."""
    runs: dict[str, Run] = field(default_factory=dict)
    words: dict[str, list[str]] = field(default_factory=dict)
    place: int | None = None

    @property
    def played(self) -> bool:
        return bool(self.runs or self.hidden)

    @property
    def total(self) -> int:
        return sum(run.score for run in self.runs.values())


@dataclass(frozen=True)
class Day:
    rows: list[DayRow]
    finished: set[int]
    """The puzzles that the viewer has finished."""
    unplayed: list[str]
    """The kinds whose scores are hidden from the viewer."""

    @property
    def players(self) -> int:
        return sum(row.played for row in self.rows)


def day_of(
    own: Membership, roster: dict[int, Member], day: date, kinds: Sequence[str] = tuple(Kind.values)
) -> Day:
    """The best first, then those whose scores are hidden, then those who have not played."""
    members = own.group.memberships.values("user")
    runs = [run for run in runs_of(Q(user__in=members), day, day) if run.puzzle.kind in kinds]
    finished = {run.puzzle.pk for run in runs if run.user == own.user_id and run.is_finished}
    runs = [run for run in counted(runs) if run.user in roster]
    done = {run.puzzle.kind for run in runs if run.user == own.user_id}
    rows = {key: DayRow(member) for key, member in roster.items()}
    for run in runs:
        if run.puzzle.kind in done or run.puzzle.pk in finished:
            rows[run.user].runs[run.puzzle.kind] = run
        else:
            rows[run.user].hidden.append(run.puzzle.kind)
    ranked = sorted(rows.values(), key=lambda row: (_mark(row), row.member.name.casefold()))
    places: dict[tuple[int, ...], int] = {}
    for place, row in enumerate(ranked, start=1):
        row.place = places.setdefault(_mark(row), place) if row.runs else None
    return Day(ranked, finished, [kind for kind in kinds if kind not in done])


def add_words(day: Day, rows: list[DayRow], *, featured_only: bool) -> None:
    """To the rows that are shown, and only of puzzles that the viewer has finished too."""
    wanted = {
        run.id: row for row in rows for run in row.runs.values() if run.puzzle.pk in day.finished
    }
    puzzles = Puzzle.objects.select_related("edition").in_bulk(day.finished)
    for key, puzzle, state in Attempt.objects.filter(pk__in=wanted).values_list(
        "pk", "puzzle", "state"
    ):
        wanted[key].words[puzzles[puzzle].kind] = polite_words(
            puzzles[puzzle], state, featured_only=featured_only
        )


def _mark(row: DayRow) -> tuple[int, ...]:
    if not row.runs:
        return (1, not row.played)
    stars = sum(run.starred for run in row.runs.values())
    spent = (row.runs[kind].tie_break if kind in row.runs else 1 << 62 for kind in Kind.values)
    return (0, -row.total, -stars, *spent)
