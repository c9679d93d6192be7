"""Compiles a checkout's message catalogues, with no need for gettext. A wheel has them compiled."""

import os
from pathlib import Path

import polib


def compile_stale_catalogues(locale_folder: Path) -> None:
    for source in locale_folder.glob("*/LC_MESSAGES/*.po"):
        compiled = source.with_suffix(".mo")
        if not compiled.exists() or compiled.stat().st_mtime < source.stat().st_mtime:
            # Processes that start together must not read half a file.
            draft = source.with_suffix(f".{os.getpid()}.mo")
            polib.pofile(str(source)).save_as_mofile(str(draft))
            draft.replace(compiled)
