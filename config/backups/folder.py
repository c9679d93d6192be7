"""The folder of automatic backups: their names, and which of them stay."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from django.conf import settings
from django.utils import timezone

NIGHTLY = "nightly"
BEFORE_UPGRADE = "before-upgrade"

DAILY = 7
WEEKLY = 4
UPGRADES_STAY = timedelta(days=90)


@dataclass(frozen=True, order=True)
class Backup:
    made_at: datetime
    path: Path
    size: int


def path_for(kind: str, moment: datetime) -> Path:
    return Path(settings.BACKUP_DIR, moment.astimezone(UTC).strftime(_pattern(kind)))


def listed(kind: str) -> list[Backup]:
    """Newest first. Files with other names, or dated by a clock that ran ahead, are left alone."""
    found = []
    with suppress(OSError):
        for path in Path(settings.BACKUP_DIR).iterdir():
            with suppress(ValueError, FileNotFoundError):
                made_at = datetime.strptime(path.name, _pattern(kind)).replace(tzinfo=UTC)
                found.append(Backup(made_at, path, path.stat().st_size))
    return sorted((one for one in found if one.made_at <= timezone.now()), reverse=True)


def latest() -> Backup | None:
    return max([*listed(NIGHTLY), *listed(BEFORE_UPGRADE)], default=None)


def outdated() -> list[Backup]:
    """All but the newest nightly ones, and the last one of each of the weeks before those."""
    nightly = listed(NIGHTLY)
    last_of_week = {one.made_at.isocalendar()[:2]: one for one in reversed(nightly)}
    weekly = [one for one in nightly[DAILY:] if one in last_of_week.values()][:WEEKLY]
    long_ago = timezone.now() - UPGRADES_STAY
    return [
        *(one for one in nightly[DAILY:] if one not in weekly),
        *(one for one in listed(BEFORE_UPGRADE) if one.made_at < long_ago),
    ]


def _pattern(kind: str) -> str:
    return f"{kind}-%Y-%m-%d-%H%M%S.backup"
