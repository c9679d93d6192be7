"""A league's pairings, each with the result that counts for it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, cast

from games.leagues.standings import DRAW, LOSS, WIN, Result
from games.models import League, Seat, Status
from games.models.league import Pairing
from games.rules import codec

State = Literal[
    "waiting",
    "playing",
    "played",
    "left",
    "forfeited",
    "annulled",
    "entered",
    "walkover",
    "unseated",
]
"""A match that its loser left may have any score. A pairing that is unseated and has no result was
called off when its season was cut short."""


@dataclass(frozen=True)
class Fixture:
    id: int
    round: int
    first: int
    second: int
    """The keys of the entrants."""
    match: str | None
    is_running: bool
    """Its match is, even if a verdict has just overruled it."""
    state: State
    result: Result | None

    @property
    def is_decided(self) -> bool:
        return self.state not in ("waiting", "playing")

    @property
    def version(self) -> str:
        """What a form was drawn from, so that it overrules nothing that its sender has not seen."""
        numbers = (*self.result.points, *(self.result.scores or ())) if self.result else ()
        return "/".join(map(str, (self.state, *numbers)))


def fixtures_of(league: League) -> list[Fixture]:
    """By round."""
    pairings = list(league.pairings.order_by("round", "pk"))
    seats: dict[str | None, list[dict[str, Any]]] = {}
    of_match = ("match", "match__status", "match__forfeited", "match__entry__annulment")
    in_league = Seat.objects.filter(match__pairing__league=league)
    for seat in in_league.values(*of_match, "rank", "score", "left"):
        seats.setdefault(seat["match"], []).append(dict(seat))
    return [_fixture(pairing, seats.get(pairing.match_id, ())) for pairing in pairings]


def _fixture(pairing: Pairing, seats: Sequence[dict[str, Any]]) -> Fixture:
    state, result = _outcome_of_match(seats)
    is_running = state == "playing"
    if pairing.verdict:
        state = cast("State", pairing.verdict)
        result = codec.load(Result, pairing.result) if pairing.result else None
    ids = (pairing.pk, pairing.round, pairing.first_id, pairing.second_id, pairing.match_id)
    return Fixture(*ids, is_running, state, result)


def _outcome_of_match(seats: Sequence[dict[str, Any]]) -> tuple[State, Result | None]:
    if not seats or seats[0]["match__status"] == Status.ABORTED:
        return "waiting", None
    first, second = seats
    if first["match__status"] != Status.FINISHED:
        return "playing", None
    if first["match__entry__annulment"]:
        return "annulled", None
    if first["match__forfeited"]:
        return "forfeited", Result.of_forfeit(first["rank"] != 1, second["rank"] != 1)
    scores = (first["score"], second["score"])
    if first["rank"] == second["rank"]:
        return "played", Result((DRAW, DRAW), scores)
    points, loser = ((WIN, LOSS), second) if first["rank"] == 1 else ((LOSS, WIN), first)
    return "left" if loser["left"] else "played", Result(points, scores)
