"""A puzzle as its templates get it."""

from dataclasses import dataclass
from datetime import date
from typing import Any

from django.urls import reverse

from games.models import Edition
from games.rules import codec
from puzzles.models import Puzzle
from puzzles.play.attempts import AttemptSight
from puzzles.rules.kinds import KINDS


@dataclass(frozen=True)
class Card:
    """Not the Puzzle itself, which holds the answers."""

    kind: str
    title: str
    language: str
    edition: Edition
    date: date
    number: int
    url: str
    perfect: int
    status: str
    score: int
    seq: int
    prompt_id: str
    view: dict[str, Any]
    theme: str
    note: str
    withdrawn: bool
    late: bool
    crowned: bool
    line_seen: bool


def card_of(puzzle: Puzzle, sight: AttemptSight) -> Card:
    return Card(
        kind=puzzle.kind,
        title=puzzle.get_kind_display(),
        language=puzzle.language,
        edition=puzzle.edition,
        date=puzzle.date,
        number=puzzle.number,
        url=reverse("puzzle", args=[puzzle.language, puzzle.date, puzzle.kind]),
        perfect=KINDS[puzzle.kind].perfect,
        status=sight.status,
        score=sight.score,
        # A page that is open when its puzzle is withdrawn or turns late must take that for news.
        seq=sight.seq + puzzle.withdrawn + sight.late,
        prompt_id=sight.prompt.id if sight.prompt else "",
        view=codec.dump(sight.view),
        theme=puzzle.theme,
        note=puzzle.note,
        withdrawn=puzzle.withdrawn,
        late=sight.late,
        crowned=sight.crowned,
        line_seen=sight.line_seen,
    )
