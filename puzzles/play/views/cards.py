"""A puzzle as its templates get it."""

import datetime
from dataclasses import dataclass, replace
from typing import Any

from django.urls import reverse

from games.models import Edition
from games.rules import codec
from puzzles.models import Puzzle
from puzzles.play.content import AttemptSight, Content
from puzzles.rules.week import level_of


@dataclass(frozen=True)
class Card:
    """Not the Puzzle itself, which holds the answers."""

    kind: str
    title: str
    language: str
    edition: Edition
    url: str
    perfect: int
    status: str
    score: int
    seq: int
    prompt_id: str
    view: dict[str, Any]
    tie_break: int | None
    late: bool
    crowned: bool
    line_seen: bool
    date: datetime.date | None = None
    number: int | None = None
    theme: str = ""
    note: str = ""
    withdrawn: bool = False
    level: int | None = None
    has_thread: bool = False

    @property
    def at_thread(self) -> bool:
        return self.status == "finished" and bool(self.prompt_id)


def undated_card(content: Content, sight: AttemptSight, *, title: str, url: str) -> Card:
    rules, thread_prompt = content.rules, sight.thread and sight.thread.prompt_id
    return Card(
        kind=rules.kind,
        title=title,
        language=content.edition.language,
        edition=content.edition,
        url=url,
        perfect=rules.perfect,
        status=sight.status,
        score=sight.score,
        seq=sight.seq,
        prompt_id=sight.prompt.id if sight.prompt else thread_prompt or "",
        view=codec.dump(sight.view),
        tie_break=sight.tie_break,
        late=sight.late,
        crowned=sight.crowned,
        line_seen=sight.line_seen,
    )


def card_of(puzzle: Puzzle, sight: AttemptSight) -> Card:
    url = reverse("puzzle", args=[puzzle.language, puzzle.date, puzzle.kind])
    return replace(
        undated_card(puzzle, sight, title=puzzle.get_kind_display(), url=url),
        date=puzzle.date,
        number=puzzle.number,
        level=level_of(puzzle.kind, puzzle.difficulty),
        has_thread="thread" in puzzle.solutions,
        theme=puzzle.theme,
        note=puzzle.note,
        withdrawn=puzzle.withdrawn,
        # A page that is open when its puzzle is withdrawn or turns late must take that for news.
        seq=sight.seq + puzzle.withdrawn + sight.late,
    )
