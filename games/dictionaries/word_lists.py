"""House word lists: read, previewed, then imported as a new edition."""

from contextlib import AbstractContextManager, suppress
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.dictionaries import amending, appeals
from games.dictionaries.editions import current_edition, source_of
from games.kit.after_commit import dispatch
from games.kit.child_process import ChildDied, run_heavy
from games.kit.errors import Stale
from games.kit.work_queue import AttemptsUsedUp, GiveUp, WorkQueue
from games.models.edition import Edition
from games.models.failure import Work
from games.models.word_list import AT_WORK, UNDECIDED, Stage, WordList
from games.rules import codec
from games.rules.errors import Illegal
from games.words.imports import Plan, plan_upload
from games.words.list_columns import Choice, Unclear
from games.words.list_text import WordListError

_OUT_OF_ROOM = (ChildDied, MemoryError, OSError, AttemptsUsedUp)


def _refuse_after_failure(leased: QuerySet[WordList], error: BaseException) -> None:
    problem = {"code": "out_of_room" if isinstance(error, _OUT_OF_ROOM) else "crashed"}
    leased.update(stage=Stage.REFUSED, content=b"", problem=problem | {"details": {}}, due_at=None)


QUEUE = WorkQueue(
    work=Work.WORD_LISTS,
    model=WordList,
    attempts_field="attempts",
    lease=timedelta(minutes=5),
    max_attempts=3,
    first_pause=timedelta(seconds=10),
    on_give_up=_refuse_after_failure,
)


def upload(word_list: WordList) -> None:
    word_list.save()
    dispatch(amending.WORK_OFF)


def read_again(word_list: WordList, column: int | None, part: str) -> None:
    choice = {"column": column, "part": part, "preview": None, "problem": None}
    _move_on(word_list, *UNDECIDED, stage=Stage.READING, **choice)
    dispatch(amending.WORK_OFF)


def confirm(word_list: WordList) -> None:
    _move_on(word_list, Stage.PREVIEW, stage=Stage.IMPORTING)
    dispatch(amending.WORK_OFF)


def discard(word_list: WordList) -> None:
    _move_on(word_list, *UNDECIDED, stage=Stage.DISCARDED, content=b"")


def carry_out(word_list: WordList, plan: Plan) -> Edition | None:
    """All or nothing. None if the dictionary already is as the list would have it."""
    importing: AbstractContextManager[Edition | None] = transaction.atomic()
    if plan.preview.changes_anything:
        importing = amending.amending(word_list.language, plan.step)
    with importing as edition:
        if word_list.pk is None:
            word_list.stage = Stage.IMPORTING
            word_list.save()
        done = {"content": b"", "edition": edition, "preview": codec.dump(plan.preview)}
        _move_on(word_list, Stage.IMPORTING, stage=Stage.IMPORTED, **done)
        if edition:
            appeals.uphold_by_import(edition)
    return edition


def work_off() -> None:
    for pk in QUEUE.due().values_list("pk", flat=True):
        QUEUE.attempt(pk, _work_on_leased)


def _work_on_leased(leased: QuerySet[WordList]) -> None:
    if word_list := leased.filter(stage__in=AT_WORK).first():
        with suppress(Stale):  # The lease ran out, and another worker was quicker.
            _work_on(word_list)
    else:
        leased.update(due_at=None)


def _work_on(word_list: WordList) -> None:
    source = source_of(current_edition(word_list.language))
    shown: dict[str, Any] = {}
    try:
        content = bytes(word_list.content)
        choice = codec.load(Choice, {"column": word_list.column, "part": word_list.part or None})
        plan = run_heavy(plan_upload, source, content, word_list.mode, amending.checks(), choice)
        shown = {"preview": codec.dump(plan.preview)}
        if word_list.stage == Stage.IMPORTING:
            carry_out(word_list, plan)
            return
        if plan.preview.changes_anything:
            amending.require_fit(source.after(plan.step))
    except Unclear as unclear:
        problem = {"code": unclear.code, "details": unclear.details}
        columns = {"reading": {"columns": list(map(codec.dump, unclear.columns))}}
        _move_on(word_list, word_list.stage, stage=Stage.UNCLEAR, problem=problem, preview=columns)
        return
    except (WordListError, Illegal) as refusal:
        problem = {"code": refusal.code, "details": refusal.details}
    except _OUT_OF_ROOM as error:
        raise GiveUp("There is no room for it.") from error
    else:
        _move_on(word_list, Stage.READING, stage=Stage.PREVIEW, **shown)
        return
    _move_on(word_list, word_list.stage, stage=Stage.REFUSED, content=b"", problem=problem, **shown)


def _move_on(word_list: WordList, *expected: str, **fields: Any) -> None:
    """Raises Stale if it is at another stage by now, or is to be read another way."""
    fields |= {"due_at": timezone.now() if fields["stage"] in AT_WORK else None, "attempts": 0}
    same = WordList.objects.filter(pk=word_list.pk, column=word_list.column, part=word_list.part)
    if not same.filter(stage__in=expected).update(**fields):
        raise Stale("list_moved_on")
