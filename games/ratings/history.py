"""An account's finished matches. Keyset pagination keeps a long history as cheap as a short one."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime

from accounts.models import User
from games.matches import access
from games.matches.stored_sights import side_results_for
from games.models import Seat
from games.models.rating import Encounter, Result
from games.rules.registry import MODES

PER_PAGE = 25


@dataclass(frozen=True)
class Line:
    result: Result
    outcome: str
    """Against the opponent, if the history is narrowed to one."""
    match_id: str
    ended_at: datetime
    rank: int | None
    opponents: list[str]
    team_mates: list[str]
    scores: list[int]
    """By side, the player's own first. Minus points are negative."""
    leavers: list[str]
    """Leaving, and not the score, may have decided it."""


@dataclass(frozen=True)
class Page:
    lines: list[Line]
    older: int | None
    """The `before` of the next page, if there is one."""


def page_of(
    user: User,
    viewer: User | None = None,
    *,
    mode: str = "",
    outcome: str = "",
    opponent: User | None = None,
    before: int | None = None,
    size: int = PER_PAGE,
) -> Page:
    """The newest first, of those that the viewer may know of."""
    wanted = {"mode": mode, "outcome": outcome, "opponent": opponent, "entry__lt": before}
    rows = (Encounter if opponent else Result).objects.filter(
        access.visible_to(viewer, "entry__match__"),
        user=user,
        **{name: value for name, value in wanted.items() if value},
    )
    found = list(rows.order_by("-entry").values_list("entry", "outcome")[: size + 1])
    return Page(_lines(user, dict(found[:size])), found[size - 1][0] if found[size:] else None)


def _lines(user: User, outcomes: dict[int, str]) -> list[Line]:
    results = {one.entry_id: one for one in Result.objects.filter(user=user, entry__in=outcomes)}
    seats = Seat.objects.filter(match__entry__in=outcomes).select_related("user", "match__entry")
    tables = defaultdict(list)
    for seat in seats.defer("match__state"):
        tables[seat.match.entry.pk].append(seat)
    return [_line(results[key], outcomes[key], tables[key]) for key in outcomes]


def _line(result: Result, outcome: str, seats: list[Seat]) -> Line:
    own, *others = sorted(seats, key=lambda seat: (seat.user_id != result.user_id, seat.rank))
    assert own.match.ended_at
    sides = side_results_for(own, own.match, seats)
    sign = -1 if MODES[own.match.mode].fewest_wins else 1
    return Line(
        result=result,
        outcome=outcome,
        match_id=own.match_id,
        ended_at=own.match.ended_at,
        rank=own.rank,
        opponents=[seat.user.display_name for seat in others if seat.number not in sides[0].seats],
        team_mates=[seat.user.display_name for seat in others if seat.number in sides[0].seats],
        scores=[sign * side.score for side in sides],
        leavers=[seat.user.display_name for seat in seats if seat.left],
    )
