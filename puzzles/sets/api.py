"""Sets in the JSON API."""

from typing import Any, Literal

from django.http import HttpRequest
from ninja import Router, Status
from pydantic import BaseModel, Field, StrictBool

from games.api import shapes
from games.api.auth import caller
from games.api.errors import FAILURES
from games.dictionaries.editions import current_edition, dictionary_of
from games.dictionaries.on_offer import require_on_offer
from games.kit.errors import Forbidden
from games.rules import codec
from games.rules.errors import Illegal
from games.words.languages import LANGUAGES
from puzzles.models import PuzzleSet
from puzzles.play.api import Attempt
from puzzles.play.content import AttemptSight
from puzzles.rules.sets import MAX_WORDS
from puzzles.sets import making, results, runs
from puzzles.sets.reading import read_pairs

router = Router(tags=["sets"])


class SetWord(BaseModel):
    word: str
    clue: str | None = None


class NewSet(shapes.Repeatable):
    title: str
    language: str = Field("en", description=" or ".join(LANGUAGES), examples=list(LANGUAGES))
    words: list[SetWord]
    exact: StrictBool = Field(True, description="Only the maker's word cracks a tower.")
    kind: Literal["towers", "tray"] = "towers"


class MadeSet(BaseModel):
    id: str


class SetAttempt(Attempt):
    title: str
    kind: str
    language: str


class ResultRow(BaseModel):
    name: str
    score: int
    finished: bool
    words: list[dict[str, Any]] = Field(description="For each word: outcome, tries and hints.")


class SetResults(BaseModel):
    rows: list[ResultRow]


@router.post("sets", response={201: MadeSet, **FAILURES})
def make_set(request: HttpRequest, body: NewSet) -> Status[MadeSet]:
    """The refusal names every word that cannot be used."""
    require_on_offer(body.language)
    if len(body.words) > MAX_WORDS:
        raise Illegal("word_count", most=MAX_WORDS, count=len(body.words))
    edition = current_edition(body.language)
    words = read_pairs(((one.word, one.clue or "") for one in body.words), dictionary_of(edition))
    words.problems += words.left_out  # A program sees no note, and counts on its order.
    draft = making.Draft(body.title, body.kind, edition, body.exact, words, words.text)
    return Status(201, MadeSet(id=making.make(caller(request), draft, body.request_id or "").pk))


@router.get("sets/{set_id}", response={200: SetAttempt, **FAILURES})
def get_set(request: HttpRequest, set_id: str) -> SetAttempt:
    """The caller's attempt. In a tower, J, Q, X and Y stand as themselves."""
    puzzle_set = runs.playable_or_404(set_id)
    return _attempt_of(puzzle_set, runs.look(puzzle_set, caller(request)))


@router.post("sets/{set_id}/actions", response={200: SetAttempt, **FAILURES})
def act_on_set(request: HttpRequest, set_id: str, body: shapes.Move) -> SetAttempt:
    """As for the daily puzzles. The set's maker sees the caller's name and results."""
    puzzle_set = runs.playable_or_404(set_id)
    action = puzzle_set.rules.parse(body.action)
    sight = runs.act(puzzle_set, caller(request), body.as_submission(), action)
    return _attempt_of(puzzle_set, sight)


@router.get("sets/{set_id}/results", response={200: SetResults, **FAILURES})
def get_results(request: HttpRequest, set_id: str) -> SetResults:
    """For the set's maker alone."""
    puzzle_set = runs.playable_or_404(set_id)
    if puzzle_set.maker != caller(request):
        raise Forbidden("maker_only")
    rows = [
        ResultRow(
            name=row.name,
            score=row.score,
            finished=row.status == "finished",
            words=[codec.dump(mark) for mark in row.marks],
        )
        for row in results.grid_of(puzzle_set).rows
    ]
    return SetResults(rows=rows)


def _attempt_of(puzzle_set: PuzzleSet, sight: AttemptSight) -> SetAttempt:
    about = {"title": puzzle_set.title, "kind": puzzle_set.kind, "language": puzzle_set.language}
    return SetAttempt.model_validate(codec.dump(sight) | about | {"view": codec.dump(sight.view)})
