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


def earlier_secret_keys(folder: Path) -> list[str]:
    """Keys that came with a backup. What they signed is still accepted."""
    path = folder / "earlier-secret-keys"
    try:
        return path.read_text().splitlines() if path.exists() else []
    except OSError as error:
        raise ImproperlyConfigured(f"Cannot read {path}: {error.strerror}.") from None


def adopt_secret_keys(folder: Path, keys: list[str]) -> None:
    """The first becomes the site's key, unless SECRET_KEY names one. The others stay valid."""
    in_use = os.environ.get("SECRET_KEY")
    if keys and not in_use:
        in_use = keys[0]
        _replace(folder / "secret-key", in_use)
    if earlier := [key for key in keys if key != in_use]:
        _replace(folder / "earlier-secret-keys", "\n".join(earlier))


def is_vital(path: Path, folder: Path) -> bool:
    """Whether it is the folder's database or one of its keys."""
    names = ("riddlestack.sqlite3", "secret-key", "earlier-secret-keys")
    stem = path.name.removesuffix("-wal").removesuffix("-shm")
    return path.parent == folder.resolve() and stem in names


def _replace(path: Path, text: str) -> None:
    draft = path.with_suffix(".new")
    draft.unlink(missing_ok=True)
    _create_once(draft, text)
    draft.replace(path)


def _create_once(path: Path, text: str) -> None:
    """Of several processes starting together one wins, and none reads half a key."""
    with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:  # Private to this user.
        draft.write(text)
        draft.flush()
        os.fsync(draft.fileno())
        with suppress(FileExistsError):
            path.hardlink_to(draft.name)
