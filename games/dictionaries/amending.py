"""The only maker of amended editions."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.dispatch import Signal

from games.dictionaries.editions import current_edition, latest_edition, source_of
from games.kit.child_process import run_heavy
from games.kit.failures import guarded, skipped
from games.models.edition import Amendment, Edition
from games.models.failure import Work
from games.words.source import DictionarySource
from games.words.trial import Check, try_out

WORK_OFF = "games.tasks.word_lists.work_off"

_checks: list[Check] = []

edition_in_force = Signal()
"""Sent with a new `edition` by a background task: under no lock, and perhaps more than once."""


def require_of_editions(check: Check) -> None:
    """Register a check that can refuse an edition. For `AppConfig.ready()`."""
    if check not in _checks:
        _checks.append(check)


def checks() -> tuple[Check, ...]:
    return tuple(_checks)


def require_fit(source: DictionarySource) -> None:
    """Raises Illegal if the site could not run on these words."""
    run_heavy(try_out, source, checks())


@contextmanager
def locked(language: str) -> Iterator[None]:
    """Lock the language's first edition, which always exists, so that amendments take turns."""
    with transaction.atomic():
        editions = Edition.objects.filter(language=language).order_by("number")
        editions.select_for_update(no_key=True).first()
        yield


@contextmanager
def amending(language: str, step: bytes, *, checked: bool = True) -> Iterator[Edition]:
    """Builds and checks without the lock. The block runs in the new edition's transaction."""
    while True:
        before = current_edition(language)
        source = source_of(before).after(step)
        if checked:
            require_fit(source)
        source.open()
        with locked(language):
            if current_edition(language) == before:
                latest = latest_edition(language) or before
                edition = Edition.objects.create(
                    language=language,
                    number=latest.number + 1,
                    base=before.base,
                    digest=source.digest,
                )
                Amendment.objects.create(edition=edition, step=step)
                yield edition
                return


def follow_up() -> None:
    """Announce each edition in force once, whether an editor or an update made it."""
    languages = Edition.objects.filter(number=1).values_list("language", flat=True)
    for edition in map(current_edition, languages):
        subject = f"edition {edition.language} {edition.number}"
        if not edition.followed_up and subject not in skipped(Work.TASKS):
            with guarded(Work.TASKS, "follow up", subject):
                edition_in_force.send(Edition, edition=edition)
                Edition.objects.filter(pk=edition.pk).update(followed_up=True)
