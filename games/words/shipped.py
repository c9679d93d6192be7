"""The English and German dictionaries that come with the site."""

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


@cache
def base_version(language: str) -> str:
    """Changes whenever the shipped words do."""
    with archive_of(language).open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:12]


def shipped_dictionary(language: str, cache_dir: Path) -> Dictionary:
    """Loaded on first use and kept for the life of the process."""
    version = base_version(language)
    with _loading[language]:
        return _load(language, version, cache_dir)


@cache
def _load(language: str, version: str, cache_dir: Path) -> Dictionary:
    target = cache_dir / f"{language}-{version}.words"
    data = map_unpacked(archive_of(language), target)
    for outdated in set(cache_dir.glob(f"{language}-*.words")) - {target}:
        # A process that still has it mapped keeps its copy.
        with suppress(OSError):
            outdated.unlink()
    return PackedDictionary(language, data)
