"""Where links in mails lead. Without SITE_URL, that is the address that players used last.

It is kept in the data folder, because a worker has no request to ask.
"""

from contextlib import suppress
from pathlib import Path

from django.conf import settings

DEFAULT = "http://localhost:8000"


def for_links() -> str:
    return settings.MAIL_LINK_ORIGIN or remembered() or DEFAULT


def remembered() -> str:
    with suppress(OSError):
        return _file().read_text().strip()
    return ""


def remember(origin: str) -> None:
    with suppress(OSError):  # On a full disk, the earlier address will do.
        if origin != remembered():
            draft = _file().with_suffix(".new")
            draft.write_text(origin)
            draft.replace(_file())


def _file() -> Path:
    return Path(settings.DATA_DIR, "last-address")
