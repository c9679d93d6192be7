"""The sets that a class is given, and how far its pupils are."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.urls import reverse

from accounts.models import User
from games.groups.access import require_owner
from games.kit.errors import Stale, TooMany
from games.models import Group, Membership
from games.models.prepared import prepared
from puzzles.models import Assignment, PuzzleSet, SetRun

MAX_ASSIGNMENTS = 100
"""For each class."""
FINISHED_SHOWN = 3


@dataclass(frozen=True)
class Task:
    """A set on a pupil's Today. Not the set itself, which holds the words."""

    url: str
    title: str
    words: int
    is_begun: bool
    is_finished: bool


@dataclass(frozen=True)
class Progress:
    puzzle_set: PuzzleSet
    runs: list[SetRun | None]
    """One for each pupil."""

    @property
    def finished(self) -> int:
        return sum(bool(run and run.finished_at) for run in self.runs)


@transaction.atomic
def assign(own: Membership, set_id: str) -> PuzzleSet:
    """Only a teacher's own set, whose words and results then stay within the class."""
    own.group.lock()
    require_owner(own)
    sets = PuzzleSet.objects.playable().filter(maker=own.user_id)
    if not (set_id.isalnum() and (chosen := sets.filter(pk=set_id).first())):
        raise Stale("set_gone")
    if own.group.assignments.exclude(puzzle_set=chosen).count() >= MAX_ASSIGNMENTS:
        raise TooMany("too_many_assignments", most=MAX_ASSIGNMENTS)
    own.group.assignments.get_or_create(puzzle_set=chosen)
    return chosen


def assigned_to(group: Group) -> QuerySet[PuzzleSet]:
    """The newest first."""
    sets = PuzzleSet.objects.playable().filter(assignments__group=group)
    return sets.order_by("-assignments__pk")


def is_assigned(set_id: str, pupil: User) -> bool:
    return bool(_assignments(set_id, pupil))


@prepared
def _assignments(set_id: str, pupil: User) -> QuerySet[Assignment]:
    return Assignment.objects.filter(puzzle_set=set_id, group__memberships__user=pupil)


def tasks_of(pupil: User) -> list[Task]:
    """What is still to do, the newest first, and then the last few that are finished."""
    runs = SetRun.objects.filter(puzzle_set=OuterRef("pk"), user=pupil)
    sets = PuzzleSet.objects.playable().filter(assignments__group__memberships__user=pupil)
    rows = sets.order_by("-assignments__pk").values_list(
        "pk", "title", "words", Exists(runs), Exists(runs.exclude(finished_at=None))
    )
    tasks = [
        Task(reverse("set", args=[set_id]), title, len(words), is_begun, is_finished)
        for set_id, title, words, is_begun, is_finished in rows
    ]
    finished = [task for task in tasks if task.is_finished]
    return [task for task in tasks if not task.is_finished] + finished[:FINISHED_SHOWN]


def progress_of(group: Group, pupils: Sequence[User]) -> list[Progress]:
    sets = list(assigned_to(group))
    runs = SetRun.objects.filter(puzzle_set__in=sets, user__in=pupils).defer("state", "request_ids")
    found = {(run.puzzle_set_id, run.user_id): run for run in runs}
    return [Progress(one, [found.get((one.pk, pupil.pk)) for pupil in pupils]) for one in sets]
