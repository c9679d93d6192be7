"""The backups that the site makes by itself: each night, and before it migrates."""

import logging
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import DatabaseError
from django.utils import timezone
from filelock import FileLock, Timeout

from accounts.site import incidents
from config.backups import archive, folder, saving, schema

logger = logging.getLogger(__name__)

HOUR_OF_THE_NIGHT = 3
"""In UTC. A site that was off then catches up when it starts."""
RETRY_AFTER = timedelta(hours=1)
ABANDONED_AFTER = timedelta(days=1)


def back_up_if_due() -> None:
    if not _is_due():
        return
    try:
        with _explained(), FileLock(_prepared_folder() / ".lock", blocking=False):
            if _is_due():  # Another worker may just have finished.
                _write_and_read_back(folder.NIGHTLY)
                for old in folder.outdated():
                    old.path.unlink(missing_ok=True)
    except Timeout:
        return  # Another worker is making it.
    except CommandError as error:
        logger.error("The nightly backup failed. %s", error)
        incidents.note(incidents.BACKUP, str(error))
    else:
        incidents.clear(incidents.BACKUP)


def back_up_before_migrating(**_: object) -> None:
    """For `about_to_migrate`. Raising stops the migration."""
    if not schema.is_behind():
        return
    try:
        with _explained():
            _prepared_folder()
            path = _write_and_read_back(folder.BEFORE_UPGRADE)
            _drop_repeats_of(path)
    except CommandError as error:
        raise CommandError(
            f"The database was not upgraded, because the backup before that failed. {error} "
            "Mend that, or set RIDDLESTACK_BACKUPS to another folder, and start again."
        ) from None
    sys.stderr.write(f"Upgrading the database. The way back is {path}\n")


def _is_due() -> bool:
    now = timezone.now()
    if any(one.made_at >= _last_night(now) for one in folder.listed(folder.NIGHTLY)):
        return False
    failure = incidents.find(incidents.BACKUP)
    return failure is None or abs(now - failure.seen_at) >= RETRY_AFTER


def _last_night(now: datetime) -> datetime:
    night = now.astimezone(UTC).replace(hour=HOUR_OF_THE_NIGHT, minute=0, second=0, microsecond=0)
    return night if night <= now else night - timedelta(days=1)


def _prepared_folder() -> Path:
    place = Path(settings.BACKUP_DIR)
    place.mkdir(mode=0o700, parents=True, exist_ok=True)
    for draft in place.glob(".backup-*"):  # Left by a process that was killed.
        if timezone.now().timestamp() - draft.stat().st_mtime > ABANDONED_AFTER.total_seconds():
            shutil.rmtree(draft, ignore_errors=True)
    return place


def _write_and_read_back(kind: str) -> Path:
    path = folder.path_for(kind, timezone.now())
    count = saving.save(path, has_turn=kind == folder.BEFORE_UPGRADE)
    try:
        if sum(isinstance(entry, list) for entry in archive.entries(path)) != count:
            raise CommandError(f"{path} lacks rows that were written to it.")
    except CommandError:
        path.unlink(missing_ok=True)
        raise
    return path


def _drop_repeats_of(path: Path) -> None:
    """A migration that fails is tried at every restart, which must not fill the disk."""
    migrations = archive.header_of(path).migrations
    for other in folder.listed(folder.BEFORE_UPGRADE):
        with suppress(CommandError):
            if other.path != path and archive.header_of(other.path).migrations == migrations:
                other.path.unlink()


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except Timeout:
        raise
    except OSError as error:
        raise CommandError(f"Cannot write to {settings.BACKUP_DIR}: {error.strerror}.") from None
    except DatabaseError as error:
        cause = str(error).partition("\n")[0]
        raise CommandError(f"Cannot read the database: {cause}.") from None
