"""The folder that holds one site's database, secret key and caches."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured


def prepare_data_folder(name: str) -> Path:
    """Create the folder, readable by this user alone, and make sure that it can be written."""
    folder = Path(name).expanduser().absolute()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not any(folder.iterdir()):
            # Made for us by hand or as a volume. A folder with other contents keeps its mode.
            with suppress(PermissionError):
                folder.chmod(0o700)
        tempfile.TemporaryFile(dir=folder).close()
        (folder / "cache").mkdir(mode=0o700, exist_ok=True)
    except OSError as error:
        cause = "it is a file" if folder.is_file() else error.strerror
        raise ImproperlyConfigured(
            f"Cannot write to the data folder {folder}: {cause}. Set RIDDLESTACK_DATA to another."
        ) from None
    return folder


def stored_secret_key(folder: Path) -> str:
    """This folder's secret key, made on first use."""
    path = folder / "secret-key"
    try:
        if not path.exists():
            _create_once(path, secrets.token_urlsafe(50))
        key = path.read_text().strip()
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot use the secret key in {path}: {error.strerror}."
        ) from None
    if not key:
        raise ImproperlyConfigured(f"{path} is empty. Delete it to have a new key made.")
    return key


def _create_once(path: Path, text: str) -> None:
    """Of several processes starting together one wins, and none reads half a key."""
    with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:  # Private to this user.
        draft.write(text)
        draft.flush()
        os.fsync(draft.fileno())
        with suppress(FileExistsError):
            path.hardlink_to(draft.name)
