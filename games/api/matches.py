from django.http import HttpRequest
from ninja import Router, Status

from games.api import shapes
from games.api.auth import caller
from games.api.errors import FAILURES
from games.lobby import receipts, waiting_room
from games.matches import arrivals, play, sights
from games.matches.answer_queue import arrival_of

router = Router(tags=["matches"])


@router.post("matches", response={201: shapes.Match, **FAILURES})
def create_match(request: HttpRequest, body: shapes.NewMatch) -> Status[shapes.Match]:
    """Set a match up and take seat 0. Pass its invite on to the other players."""
    host, fields = caller(request), dict(body)
    request_id = fields.pop("request_id")
    match = receipts.once(
        host, request_id, lambda: waiting_room.create(host, waiting_room.Setup(**fields))
    )
    return Status(201, _seen(request, match.pk))


@router.post("matches/{slug:match_id}/join", response={200: shapes.Match, **FAILURES})
def join_match(request: HttpRequest, match_id: str, body: shapes.Invitation) -> shapes.Match:
    """Take a free seat. The match starts when the seats are full."""
    waiting_room.join(match_id, caller(request), body.invite)
    return _seen(request, match_id)


@router.get("matches/{slug:match_id}", response={200: shapes.Match, **FAILURES})
def get_match(request: HttpRequest, match_id: str) -> shapes.Match:
    """The match as the caller may see it."""
    return _seen(request, match_id)


@router.post("matches/{slug:match_id}/actions", response={200: shapes.Match, **FAILURES})
def act_in_match(request: HttpRequest, match_id: str, body: shapes.Move) -> shapes.Match:
    """Answer the caller's prompt, or resign. A wrong guess is a legal move and keeps its prompt."""
    play.act(match_id, caller(request), body.as_submission(), arrival_of(request))
    return _seen(request, match_id)


@router.post("matches/{slug:match_id}/leave", response={200: shapes.Match, **FAILURES})
def leave_match(request: HttpRequest, match_id: str) -> shapes.Match:
    """Give a seat up before the start. If the creator does, the match is called off."""
    waiting_room.leave(match_id, caller(request))
    return _seen(request, match_id)


def _seen(request: HttpRequest, match_id: str) -> shapes.Match:
    sight = arrivals.fetch(sights.look(match_id, caller(request)), caller(request))
    return shapes.Match.model_validate(
        vars(sight)
        | {
            "scores": [player.score if player else 0 for player in sight.by_seat],
            "ranks": [one.rank for one in sight.players] if sight.status == "finished" else None,
            "players": [vars(player) for player in sight.players],
            "sides": [vars(side) | {"seats": side.seats} for side in sight.sides],
        }
    )
