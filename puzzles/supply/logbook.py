"""The desk's entries in the admin's log. They are stored in English and read in any language."""

from enum import StrEnum

from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import QuerySet
from django.utils.translation import gettext, gettext_noop

from accounts.models import User
from games.models import Edition
from games.models.appeal import Ruling
from games.models.word_list import WordList
from puzzles.models import Puzzle


class Deed(StrEnum):
    APPROVED = gettext_noop("Approved")
    REJECTED = gettext_noop("Rejected")
    GENERATED = gettext_noop("Generated")
    COMPOSED = gettext_noop("Composed")
    MOVED = gettext_noop("Moved")
    DESCRIBED = gettext_noop("Theme and note changed")
    RETHREADED = gettext_noop("Thread changed")
    THREAD_SAVED = gettext_noop("Thread saved")
    THREAD_RETIRED = gettext_noop("Thread retired")
    THREAD_RESTORED = gettext_noop("Thread in use again")
    WITHDRAWN = gettext_noop("Withdrawn")
    RESTORED = gettext_noop("Restored")
    FLAGGED = gettext_noop("Flagged after a dictionary change")
    OUTDATED = gettext_noop("Rejected after a dictionary change")
    BORROWED = gettext_noop("Moved for a day without an approved puzzle")
    FALLBACK = gettext_noop("Replaced by a fallback")
    APPROVAL_ON = gettext_noop("Approval is now required")
    APPROVAL_OFF = gettext_noop("Approval is no longer required")


def record(editor: User | None, subject: Puzzle | str, deed: Deed, detail: str = "") -> None:
    """Django's log has no place for an entry without a user."""
    if editor:
        LogEntry.objects.create(
            user=editor,
            content_type=ContentType.objects.get_for_model(Puzzle),
            object_id=str(subject.pk) if isinstance(subject, Puzzle) else None,
            object_repr=str(subject),
            action_flag=CHANGE,
            change_message=f"{deed}: {detail}" if detail else deed.value,
        )


def entries(puzzle: Puzzle | None = None) -> QuerySet[LogEntry]:
    found = LogEntry.objects.filter(content_type=ContentType.objects.get_for_model(Puzzle))
    if puzzle:
        found = found.filter(object_id=str(puzzle.pk))
    return found.select_related("user").order_by("-pk")


def author_of(edition: Edition) -> User | None:
    """Whose ruling or word list made the edition. None for an import from the command line."""
    for model in (Ruling, WordList):
        if cause := model.objects.filter(edition=edition).first():
            about = {
                "content_type": ContentType.objects.get_for_model(model),
                "object_id": cause.pk,
            }
            entry = LogEntry.objects.filter(**about).order_by("pk").last()
            return entry.user if entry else None
    return None


def wording(entry: LogEntry) -> str:
    deed, colon, detail = entry.change_message.partition(": ")
    return gettext(deed) + colon + detail
