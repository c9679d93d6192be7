"""What a spectator saw after each move, and who played on whose side.

To save space, only the last move stores the list of earlier turns. The others store its length.
"""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from games.models import Match, Seat
from games.rules import codec
from games.rules.mode import AnyMode, Sight
from games.rules.sides import SideResult, side_results

Json = dict[str, Any]


def to_store(sight: Sight[Any], rules: AnyMode) -> Json:
    if sight.result or rules.history is None:
        return dict(codec.dump(sight))
    cut = {rules.history: len(getattr(sight.view, rules.history))}
    view = replace(sight.view, **{rules.history: ()})
    return dict(codec.dump(replace(sight, view=view)), cut=cut)


def restored(sight: Json, last_view: Json) -> Json:
    """With its earlier turns, taken from the view in which the match ended."""
    cut = sight.get("cut", {})
    view = sight["view"] | {name: last_view[name][:length] for name, length in cut.items()}
    return {name: value for name, value in sight.items() if name != "cut"} | {"view": view}


def sights_of(match: Match) -> list[tuple[int, Json]]:
    """Every stored sight of an ended match, with the number of its move."""
    stored = [(move.number, move.sight) for move in match.moves.all() if move.sight]
    return [(number, restored(sight, stored[-1][1]["view"])) for number, sight in stored]


def side_results_for(own: Seat, match: Match, seats: Iterable[Seat]) -> list[SideResult]:
    """The seat's own side first, then the others by place. A free seat has no score."""
    scores = [0] * match.seat_count
    ranks: list[int | None] = [None] * match.seat_count
    for seat in seats:
        scores[seat.number], ranks[seat.number] = seat.score, seat.rank
    found = side_results(match.sides, scores, ranks)
    return sorted(found, key=lambda side: (own.number not in side.seats, side.place or 0))
