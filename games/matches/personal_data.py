"""A player's matches: their export, and what stays of them when the player is deleted."""

from collections.abc import Iterator, Sequence

from django.db.models import F, OuterRef, Prefetch, Subquery
from django.dispatch import receiver

from accounts.models import User
from accounts.privacy.registry import PersonalRows, Record, player_deleting, registry
from games.matches.stored_sights import side_results_for
from games.models import Move, Seat, Status, Vacation
from games.models.rating import Result
from games.rules.table import Seating

CHUNK = 200


def matches(user: User) -> Iterator[Record]:
    results = Result.objects.filter(user=user, entry__match=OuterRef("match"))
    table = Prefetch("match__seats", Seat.objects.select_related("user"))
    seats = (
        user.seats.filter(match__party=None)
        .select_related("match")
        .defer("match__state")
        .prefetch_related(table)
        .annotate(
            outcome=Subquery(results.values("outcome")),
            rating=Subquery(results.values("rating")),
            change=Subquery(results.values("change")),
        )
    )
    for seat in seats.order_by("match__ended_at", "pk").iterator(CHUNK):
        match = seat.match
        side, *rivals = side_results_for(seat, match, match.seats.all())
        mates = [one for one in match.seats.all() if one != seat and one.number in side.seats]
        # A leaver takes last place, whatever their team does.
        place = len(rivals) + 1 if side.place and seat.left and mates else side.place
        yield {
            "id": match.pk,
            "game": match.mode,
            "language": match.language,
            "options": match.options,
            # Past the pair's daily limit, or annulled, a match that began as rated moved no rating.
            "rated": seat.rating is not None if match.ended else match.rated,
            "status": match.status,
            "started_at": match.started_at,
            "ended_at": match.ended_at,
            "seat": seat.number,
            "other_players": [one.user.display_name for one in match.seats.all() if one != seat],
            "team_mates": [one.user.display_name for one in mates],
            "left": seat.left,
            "outcome": seat.outcome,
            "place": place,
            "score": side.score if match.ended else None,
            "rating": seat.rating,
            "rating_change": seat.change,
        }


def history(user: User) -> Iterator[Record]:
    for match in matches(user):
        if match["status"] == Status.FINISHED:
            yield {**match, "kind": "match", "other_players": ", ".join(match["other_players"])}


def own_moves(user: User) -> Iterator[Record]:
    moves = Move.objects.filter(
        match__ended_at__isnull=False, match__seats__user=user, match__seats__number=F("seat")
    )
    return moves.order_by("match", "number").values("match", "number", "at", "action").iterator()


@receiver(player_deleting)
def _forget_names(user: User, **_: object) -> None:
    """A match's start holds its players' names, and a replay needs only their order."""
    for start in Move.objects.filter(number=0, match__seats__user=user).only("action").iterator():
        start.action["names"] = _stand_ins(start.action["names"])
        start.save(update_fields=["action"])


def _stand_ins(names: Sequence[str]) -> list[str]:
    """
    >>> _stand_ins(["Zoe", "bob", "Änne"])
    ['02', '01', '00']
    """
    order = Seating(tuple(names)).alphabetical
    return [f"{order.index(seat):02}" for seat in range(len(names))]


registry.on_export("matches", matches)
registry.on_export("moves", own_moves)
registry.on_history(history)


registry.declare(
    # Exported above, as "matches".
    PersonalRows(Seat, kept=True),
    PersonalRows(Vacation, "user", "vacations", ("starts_at", "ends_at")),
)
