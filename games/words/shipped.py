"""The base lists that come with the site: today's, and those that earlier releases had."""

import hashlib
from contextlib import suppress
from functools import cache
from pathlib import Path
from threading import Lock

from games.rules.dictionary import Dictionary
from games.words.cache import map_unpacked
from games.words.languages import LANGUAGES
from games.words.packed import PackedDictionary

DATA = Path(__file__).parent / "data"

_loading = {language: Lock() for language in LANGUAGES}


def archive_of(language: str) -> Path:
    if language not in LANGUAGES:
        raise ValueError(f"There is no dictionary for {language!r}, only {', '.join(LANGUAGES)}.")
    return DATA / f"{language}.words.xz"


def base_version(language: str) -> str:
    """Changes whenever the shipped words do."""
    return _version_of(archive_of(language))


def shipped_version(language: str, wanted: str = "") -> str:
    """Today's list stands in for one that only a later release has."""
    return wanted if wanted in _archives(language, DATA) else base_version(language)


def shipped_dictionary(language: str, cache_dir: Path, version: str = "") -> Dictionary:
    """Loaded on first use and kept for the life of the process."""
    version = shipped_version(language, version)
    with _loading[language]:
        return _load(language, version, cache_dir)


def replace_archive(archive: Path, content: bytes) -> None:
    """The list that goes moves to `earlier/`, since stored matches and puzzles pin it."""
    if archive.exists() and archive.read_bytes() != content:
        language, earlier = archive.name.partition(".")[0], archive.parent / "earlier"
        earlier.mkdir(exist_ok=True)
        archive.replace(earlier / f"{language}-{_version_of.__wrapped__(archive)}.words.xz")
    archive.write_bytes(content)


@cache
def _version_of(archive: Path) -> str:
    with archive.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:12]


@cache
def _archives(language: str, folder: Path) -> dict[str, Path]:
    """By version."""
    earlier = folder.glob(f"earlier/{language}-*.words.xz")
    archives = {path.name.partition(".")[0].removeprefix(f"{language}-"): path for path in earlier}
    return archives | {base_version(language): archive_of(language)}


@cache
def _load(language: str, version: str, cache_dir: Path) -> Dictionary:
    archives = _archives(language, DATA)
    targets = {one: cache_dir / f"{language}-{one}.words" for one in archives}
    data = map_unpacked(archives[version], targets[version])
    for outdated in set(cache_dir.glob(f"{language}-*.words")) - set(targets.values()):
        # A process that still has it mapped keeps its copy.
        with suppress(OSError):
            outdated.unlink()
    return PackedDictionary(language, data)
