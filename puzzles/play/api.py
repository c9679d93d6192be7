"""The daily puzzles in the JSON API."""

from datetime import date
from typing import Any, Literal

from django.http import HttpRequest
from ninja import Router
from pydantic import BaseModel, Field

from accounts.preferences import in_force
from games.api import shapes
from games.api.auth import caller
from games.api.errors import FAILURES
from games.kit.submissions import REQUEST_ID
from games.rules import codec
from puzzles.play import attempts, dares
from puzzles.play.content import AttemptSight
from puzzles.play.views.puzzle import open_puzzle_or_404

router = Router(tags=["puzzles"])

PUZZLE = "puzzles/{language}/{day}/{kind}"


class Thread(BaseModel):
    tower: list[str] = Field(description="Colours, and J, Q, X and Y as themselves.")
    tries_left: int
    star: bool
    word: str | None = Field(description="Null until it is found or lost.")


class ThreadTry(BaseModel):
    request_id: str = Field(pattern=REQUEST_ID)
    word: str


class Attempt(BaseModel):
    status: Literal["new", "playing", "finished", "withdrawn"]
    prompt: shapes.Prompt | None
    view: dict[str, Any] | None
    score: int
    thread: Thread | None = Field(None, description="Null until a day of towers is finished.")


@router.get(PUZZLE, response={200: Attempt, **FAILURES}, exclude_unset=True)
def get_attempt(request: HttpRequest, language: str, day: date, kind: str) -> Attempt:
    """The caller's attempt at towers or tray. A date that no time zone has reached is a 404."""
    puzzle = open_puzzle_or_404(language, day, kind)
    if puzzle.withdrawn:
        return Attempt(status="withdrawn", prompt=None, view=None, score=0)
    return _attempt_of(attempts.look(puzzle, caller(request)))


@router.post(f"{PUZZLE}/actions", response={200: Attempt, **FAILURES}, exclude_unset=True)
def act_on_puzzle(
    request: HttpRequest, language: str, day: date, kind: str, body: shapes.Move
) -> Attempt:
    """Towers take guess, hint and give_up. The tray takes word, and pass, which ends the run."""
    puzzle = open_puzzle_or_404(language, day, kind)
    sight = attempts.act(
        puzzle,
        caller(request),
        prompt_id=body.prompt_id,
        request_id=body.request_id,
        action=attempts.parse(kind, body.action),
        today=in_force.local_today(request),
        zone=in_force.time_zone(request),
    )
    if sight.status == "finished":
        dares.follow_up(puzzle, caller(request))
    return _attempt_of(sight)


@router.post(
    "puzzles/{language}/{day}/towers/thread",
    response={200: Attempt, **FAILURES},
    exclude_unset=True,
)
def name_thread(request: HttpRequest, language: str, day: date, body: ThreadTry) -> Attempt:
    """One of three tries at the sixth tower, once the five are done. It wins a star."""
    move = shapes.Move(
        request_id=body.request_id, prompt_id=None, action={"type": "thread", "word": body.word}
    )
    return act_on_puzzle(request, language, day, "towers", move)


def _attempt_of(sight: AttemptSight) -> Attempt:
    fields = codec.dump(sight)
    if "thread" in fields["view"]:  # A tray has none.
        fields["thread"] = fields["view"]["thread"]
    return Attempt.model_validate(fields)
