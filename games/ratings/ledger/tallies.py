"""Keeps the counts of wins, draws and losses, so that no page has to count matches."""

from collections.abc import Sequence
from typing import TypeVar

from games.models.rating import Encounter, HeadToHead, HistoryRow, ModeTally, Outcome, Result, Tally

T = TypeVar("T", bound=Tally)

_COUNTS = (Outcome.WON.value, Outcome.DRAWN.value, Outcome.LOST.value)


def add(results: list[Result], encounters: list[Encounter], step: int = 1) -> None:
    _add(ModeTally, "mode", results, step)
    _add(HeadToHead, "opponent_id", encounters, step)


def _add(model: type[T], by: str, rows: Sequence[HistoryRow], step: int) -> None:
    rows = [row for row in rows if row.outcome in _COUNTS]
    table = model._default_manager
    stored = table.filter(
        user__in={row.user_id for row in rows}, **{f"{by}__in": {getattr(row, by) for row in rows}}
    )
    tallies = {(one.user_id, getattr(one, by)): one for one in stored}
    for row in rows:
        value = getattr(row, by)
        tally = tallies.setdefault((row.user_id, value), model(user_id=row.user_id, **{by: value}))
        setattr(tally, row.outcome, getattr(tally, row.outcome) + step)
    kept = [one for one in tallies.values() if one.played]
    table.bulk_create(kept, update_conflicts=True, unique_fields=["id"], update_fields=_COUNTS)
    if emptied := [one.pk for one in tallies.values() if not one.played]:
        table.filter(pk__in=emptied).delete()
