"""House word lists: read, previewed, then imported as a new edition."""

import logging
from contextlib import AbstractContextManager, suppress
from typing import Any

from django.db import transaction

from games.background import ChildDied, run_heavy
from games.models.edition import Edition
from games.models.word_list import AT_WORK, Stage, WordList
from games.rules import codec
from games.rules.errors import Illegal
from games.services import appeals, editions
from games.services.dictionaries import current_edition, source_of
from games.services.dispatch import dispatch
from games.services.errors import Stale
from games.words.imports import Plan, plan_upload
from games.words.list_text import WordListError

logger = logging.getLogger(__name__)


def upload(word_list: WordList) -> None:
    word_list.save()
    dispatch(editions.WORK_OFF)


def confirm(word_list: WordList) -> None:
    _move_on(word_list, Stage.PREVIEW, stage=Stage.IMPORTING)
    dispatch(editions.WORK_OFF)


def discard(word_list: WordList) -> None:
    _move_on(word_list, Stage.PREVIEW, stage=Stage.DISCARDED, content=b"")


def carry_out(word_list: WordList, plan: Plan) -> Edition | None:
    """All or nothing. None if the dictionary already is as the list would have it."""
    importing: AbstractContextManager[Edition | None] = transaction.atomic()
    if plan.preview.changes_anything:
        importing = editions.amending(word_list.language, plan.step)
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
    waiting = WordList.objects.filter(stage__in=AT_WORK).order_by("pk")
    for pk in waiting.values_list("pk", flat=True):
        if word_list := waiting.filter(pk=pk).first():
            with suppress(Stale):  # Another worker was quicker.
                _work_on(word_list)


def _work_on(word_list: WordList) -> None:
    source = source_of(current_edition(word_list.language))
    shown: dict[str, Any] = {}
    try:
        plan = run_heavy(plan_upload, source, bytes(word_list.content), word_list.mode)
        shown = {"preview": codec.dump(plan.preview)}
        if word_list.stage == Stage.IMPORTING:
            carry_out(word_list, plan)
            return
        if plan.preview.changes_anything:
            editions.require_fit(source.after(plan.step))
    except (WordListError, Illegal) as refusal:
        problem = {"code": refusal.code, "details": getattr(refusal, "details", {})}
    except (ChildDied, MemoryError, OSError):
        logger.exception("Could not work on word list %s", word_list.pk)
        problem = {"code": "out_of_room", "details": {}}
    else:
        _move_on(word_list, Stage.READING, stage=Stage.PREVIEW, **shown)
        return
    _move_on(word_list, word_list.stage, stage=Stage.REFUSED, content=b"", problem=problem, **shown)


def _move_on(word_list: WordList, expected: str, **fields: Any) -> None:
    if not WordList.objects.filter(pk=word_list.pk, stage=expected).update(**fields):
        raise Stale("list_moved_on")
