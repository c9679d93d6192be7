"""Turns finished matches into the results and encounters of the accounts that played them."""

from collections import defaultdict
from typing import Any

from django.db.models import OuterRef, Subquery

from games.models import Match, Move, Seat
from games.models.rating import Encounter, Entry, Outcome, Result
from games.rules.registry import MODES
from games.rules.sides import side_with


def rows_of(entries: list[Entry]) -> tuple[list[Result], list[Encounter]]:
    """Unsaved and not yet rated, in the order of the entries."""
    matches = [entry.match for entry in entries]
    tables, views = _seats_of(matches), _last_views(matches)
    results, encounters = [], []
    for entry in entries:
        match, seats = entry.match, tables[entry.match_id]
        for seat in seats:
            if not _has_history(match, seat):
                continue
            own = side_with(seat.number, match.sides)
            rivals = [other for other in seats if other.number not in own]
            row = {"user_id": seat.user_id, "entry": entry, "mode": match.mode}
            best = {} if entry.annulment else _best_word(views.get(match.pk), seat, match.mode)
            results.append(Result(outcome=_outcome(entry, seat, rivals), **row, **best))
            encounters += [
                Encounter(
                    opponent_id=rival.user_id, outcome=_versus(entry, seat, rival, seats), **row
                )
                for rival in rivals
                if _has_history(match, rival)
            ]
    return results, encounters


def _seats_of(matches: list[Match]) -> dict[str, list[Seat]]:
    # Read afresh: a guest may have signed up since the referee loaded them.
    tables = defaultdict(list)
    for seat in Seat.objects.filter(match__in=matches).select_related("user"):
        tables[seat.match_id].append(seat)
    return tables


def _last_views(matches: list[Match]) -> dict[str, dict[str, Any]]:
    """Only of the matches that can have a best word."""
    wanted = Match.objects.filter(pk__in=[m.pk for m in matches if MODES[m.mode].scores_words])
    seen = Move.objects.filter(match=OuterRef("pk"), sight__isnull=False).order_by("-number")
    last = wanted.values_list("pk", Subquery(seen.values("sight")[:1]))
    return {key: sight["view"] for key, sight in last if sight}


def _has_history(match: Match, seat: Seat) -> bool:
    return match.rated or not (seat.user.is_guest or seat.user.is_bot)


def _versus(entry: Entry, seat: Seat, rival: Seat, seats: list[Seat]) -> Outcome:
    """Against the rival's whole side: nobody beats a leaver whose team goes on to win."""
    side = side_with(rival.number, entry.match.sides)
    return _outcome(entry, seat, [one for one in seats if one.number in side])


def _outcome(entry: Entry, seat: Seat, rivals: list[Seat]) -> Outcome:
    if entry.annulment:
        return Outcome.ANNULLED
    if entry.match.forfeited and seat.left:
        return Outcome.LOST  # Even against another no-show.
    assert seat.rank
    best = min(rival.rank for rival in rivals if rival.rank)
    return Outcome.WON if seat.rank < best else Outcome.DRAWN if seat.rank == best else Outcome.LOST


def _best_word(last_view: dict[str, Any] | None, seat: Seat, mode: str) -> dict[str, Any]:
    best = last_view and MODES[mode].best_word(last_view, seat.number)
    return {"best_word": best[0], "best_points": best[1]} if best else {}
