"""A group's day in the JSON API."""

from datetime import date

from django.http import Http404, HttpRequest
from ninja import Router
from pydantic import BaseModel, Field

from games.api.auth import caller
from games.api.errors import FAILURES
from games.groups.access import membership_in
from games.groups.roster import roster_of
from puzzles.groups.days import day_of
from puzzles.supply import stock

router = Router(tags=["groups"])

_SCORE = "Null until both this member and the caller have finished that kind of puzzle."


class DayRow(BaseModel):
    name: str
    played: bool = Field(description="Has finished a puzzle of the day.")
    towers: int | None = Field(None, description=_SCORE)
    tray: int | None = Field(None, description=_SCORE)


class GroupDay(BaseModel):
    rows: list[DayRow]


@router.get("groups/{slug:group_id}/days/{day}", response={200: GroupDay, **FAILURES})
def get_day(request: HttpRequest, group_id: str, day: date) -> GroupDay:
    """Every member, the best first."""
    own = membership_in(group_id, caller(request))
    if not stock.is_open(day):
        raise Http404
    return GroupDay(
        rows=[
            DayRow(
                name=row.member.name,
                played=row.played,
                **{kind: run.score for kind, run in row.runs.items()},
            )
            for row in day_of(own, roster_of(own.group), day).rows
        ]
    )
