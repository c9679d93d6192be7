from typing import Any, Literal
from uuid import uuid4

from django.http import Http404, HttpRequest
from ninja import Router, Status
from pydantic import BaseModel, Field, StrictInt

from accounts.limits import address_of
from games.api import shapes
from games.api.auth import caller
from games.api.errors import FAILURES
from games.kit.errors import Forbidden
from games.kit.submissions import Submission
from games.lobby import receipts
from games.matches.answer_queue import arrival_of
from games.matches.referee import Referee
from games.models import Match
from games.models.party import Party as PartyRow
from games.parties import classes, hosting, playing, sources
from games.parties.sights import Room
from games.rules.errors import Illegal, Malformed
from games.words.languages import LANGUAGES

router = Router(tags=["parties"])


class NewParty(shapes.Repeatable):
    language: str = Field("en", description=" or ".join(LANGUAGES), examples=list(LANGUAGES))
    rounds: StrictInt | None = Field(None, description="1 to 30. Default: 8, or a set's words.")
    solving_time: StrictInt | None = Field(None, description="1 to 600 seconds. Default: 45.")
    set: str | None = Field(None, max_length=64, description="The id of a set to take words from.")
    group: str | None = Field(
        None, max_length=64, description="The id of a class of the caller's. Only it can join."
    )


class PartyScore(BaseModel):
    seat: int
    name: str
    score: int


class Party(BaseModel):
    code: str
    status: Literal["open", "solving", "reveal", "finished"]
    round: int = Field(description="From 1, and 0 before the first.")
    rounds: int
    seq: int = Field(0, description="As for a match.")
    seat: int | None = Field(None, description="The caller's. Null for the host.")
    tower: list[str] | None = Field(None, description="Null outside a round, and during a pause.")
    prompt: shapes.Prompt | None = Field(None, description="What the caller is asked to do.")
    scores: list[PartyScore] = Field(
        [], description="The best first. While the standings are hidden, a player gets their own."
    )
    view: dict[str, Any] | None = Field(None, description="Null until the caller has joined.")


@router.post("parties", response={201: Party, **FAILURES})
def create_party(request: HttpRequest, body: NewParty) -> Status[Party]:
    """Open a party. The caller is its host, and takes no seat."""

    def create() -> Match:
        words = sources.find_set(body.set) if body.set is not None else None
        if body.set is not None and words is None:
            raise Illegal("no_party_set")
        taught = classes.taught_by(caller(request)) if body.group is not None else ()
        group = next((one for one in taught if one.pk == body.group), None)
        if body.group is not None and group is None:
            raise Malformed("field_invalid", field="group")
        options = body.model_dump(include={"rounds", "solving_time"}, exclude_none=True)
        return hosting.create(caller(request), body.language, options, words, group)

    match = receipts.once(caller(request), body.request_id and f"party {body.request_id}", create)
    return Status(201, _seen(request, match.party))


@router.get("parties/{slug:code}", response={200: Party, **FAILURES})
def get_party(request: HttpRequest, code: str) -> Party:
    """The party as the caller may see it."""
    return _seen(request, _find(request, code))


@router.post("parties/{slug:code}/join", response={200: Party, **FAILURES})
def join_party(request: HttpRequest, code: str) -> Party:
    """Join, at any time. Joining twice is joining once."""
    party = _find(request, code)
    playing.join(party, caller(request))
    return _seen(request, party)


@router.post("parties/{slug:code}/next", response={200: Party, **FAILURES})
def next_round(request: HttpRequest, code: str, body: shapes.Repeatable | None = None) -> Party:
    """The host starts the next round, or ends the party after the last."""
    request_id = (body and body.request_id) or uuid4().hex
    return _act(request, code, Submission(request_id, {"type": "next"}))


@router.post("parties/{slug:code}/actions", response={200: Party, **FAILURES})
def act_in_party(request: HttpRequest, code: str, body: shapes.Move) -> Party:
    """A player's `guess` or `resign`, or one of the host's controls."""
    return _act(request, code, body.as_submission())


def _act(request: HttpRequest, code: str, submission: Submission) -> Party:
    party = playing.own_party(code, caller(request))
    if party is None:
        _find(request, code)
        raise Forbidden("not_playing", cause="not_in_party")
    referee = playing.act(party, caller(request), submission, arrival_of(request))
    return _seen(request, party, referee)


def _find(request: HttpRequest, code: str) -> PartyRow:
    found = playing.look_up(code, caller(request), address_of(request))
    if not isinstance(found, PartyRow):
        raise Http404
    return found


def _seen(request: HttpRequest, party: PartyRow, referee: Referee | None = None) -> Party:
    room = Room.current(party, referee)
    state, seat = room.state, room.seat_of(caller(request))
    shown: dict[str, object] = {"code": party.code, "status": state.phase, "round": state.round}
    shown["rounds"] = state.options.rounds
    if room.is_inside(caller(request)):
        sight = room.sight(seat)
        is_open = seat is None or not state.settings.standings_hidden
        scores = [vars(one) for one in room.standings if is_open or one.seat == sight.seat]
        shown |= vars(sight) | {"tower": sight.view["tower"], "scores": scores}
    return Party.model_validate(shown)
