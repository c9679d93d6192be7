"""How each player did on each word, for the page, the download and the API."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from django.db.models import Q, QuerySet
from django.utils.translation import gettext, ngettext

from accounts.models import User
from accounts.names.apart import names_by_id
from accounts.privacy.export import BYTE_ORDER_MARK, csv_line, safe_cell
from puzzles.models import PuzzleSet, SetRun
from puzzles.rules.sets import Entry, SetTowers, SetTray

MAX_ROWS = 1000
"""The first so many to begin are listed."""

Outcome = Literal["first_try", "tries", "hints", "gave_up", "found", "missed", "open"]


@dataclass(frozen=True)
class Mark:
    outcome: Outcome = "open"
    tries: int = 0
    hints: int = 0

    @property
    def was_easy(self) -> bool:
        return self.outcome in ("first_try", "found")

    def __str__(self) -> str:
        tries = ngettext("%(count)s try", "%(count)s tries", self.tries) % {"count": self.tries}
        hints = ngettext("%(count)s hint", "%(count)s hints", self.hints) % {"count": self.hints}
        return {
            "first_try": gettext("first try"),
            "tries": tries,
            "hints": f"{hints}, {tries}" if self.tries > 1 else hints,
            "gave_up": gettext("given up"),
            "found": gettext("found"),
            "missed": gettext("not found"),
            "open": "",
        }[self.outcome]


@dataclass(frozen=True)
class Row:
    user: User
    name: str
    status: Literal["new", "playing", "finished"]
    score: int
    marks: list[Mark]


@dataclass(frozen=True)
class Column:
    entry: Entry
    easy: int
    """Players who had it at the first try, or found it on the tray."""
    met: int
    """Players who are done with it."""


@dataclass(frozen=True)
class Grid:
    rows: list[Row]
    columns: list[Column]
    perfect: int

    @property
    def hardest(self) -> list[Column]:
        """The words that gave anyone trouble, the worst first."""
        hard = [column for column in self.columns if column.easy < column.met]
        return sorted(hard, key=lambda column: column.easy / column.met)


def runs_at(puzzle_set: PuzzleSet) -> QuerySet[SetRun]:
    return puzzle_set.runs.select_related("user").defer("request_ids").order_by("started_at", "pk")


def grid_of(puzzle_set: PuzzleSet, players: Sequence[User] | None = None) -> Grid:
    """Of everyone who has begun, or else of these players, begun or not.

    A maker who has left a class no longer sees its pupils.
    """
    rules, runs = puzzle_set.rules, runs_at(puzzle_set)
    if players is None:
        taught = User.objects.filter(memberships__group__memberships__user=puzzle_set.maker_id)
        runs = runs.filter(Q(user__is_pupil=False) | Q(user__in=taught))
    else:
        runs = runs.filter(user__in=players)
    by_player = {run.user: run for run in runs[:MAX_ROWS]}
    players = list(by_player) if players is None else players
    names = names_by_id(players)
    rows = [_row(rules, player, names[player.pk], by_player.get(player)) for player in players]
    columns = [
        Column(
            entry,
            easy=sum(row.marks[place].was_easy for row in rows),
            met=sum(row.marks[place].outcome != "open" for row in rows),
        )
        for place, entry in enumerate(rules.entries)
    ]
    return Grid(rows, columns, rules.perfect)


def as_csv(grid: Grid, separator: str) -> Iterator[str]:
    header = [gettext("Name"), gettext("Score"), gettext("Finished")]
    lines: list[list[object]] = [[*header, *(column.entry.spelling for column in grid.columns)]]
    for row in grid.rows:
        finished = gettext("yes") if row.status == "finished" else gettext("no")
        score = "" if row.status == "new" else row.score
        lines.append([row.name, score, finished, *map(str, row.marks)])
    text = (csv_line((safe_cell(cell, separator) for cell in line), separator) for line in lines)
    return iter([BYTE_ORDER_MARK, *text])


def _row(rules: SetTowers | SetTray, user: User, name: str, run: SetRun | None) -> Row:
    marks = _marks(rules, run) if run else []
    marks += [Mark()] * (len(rules.entries) - len(marks))
    if run is None:
        return Row(user, name, "new", 0, marks)
    return Row(user, name, "finished" if run.finished_at else "playing", run.score, marks)


def _marks(rules: SetTowers | SetTray, run: SetRun) -> list[Mark]:
    if isinstance(rules, SetTray):
        played = {haul.word for haul in rules.load_state(run.state).hauls}
        lacking = Mark("missed") if run.finished_at else Mark()
        return [Mark("found") if entry.key in played else lacking for entry in rules.entries]
    marks = []
    for done in rules.load_state(run.state).done:
        outcome: Outcome = "hints" if done.hints else "tries" if done.tries > 1 else "first_try"
        marks.append(Mark(outcome if done.word else "gave_up", done.tries, done.hints))
    return marks
