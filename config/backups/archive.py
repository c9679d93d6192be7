"""The backup file: gzipped JSON lines. gzip's checksum and length reveal any damage.

A header comes first. Each table is an object, followed by an array for each of its rows.
"""

import gzip
import json
import os
import tempfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from django.core.management import CommandError
from pydantic import TypeAdapter

FORMAT = "riddlestack-backup"
VERSION = 1
END = "end"

Row = list[Any]


@dataclass(frozen=True)
class Header:
    made_at: str
    migrations: list[tuple[str, str]]
    secret_keys: list[str]
    """The one in use first. Sessions are void without them."""


@dataclass(frozen=True)
class Table:
    name: str
    columns: list[str]
    last_id: int | None
    """The highest id ever used, so that a deleted player's id is not reused after a restore."""


@contextmanager
def writing(path: Path, header: Header) -> Iterator[Callable[[Table | Row], None]]:
    """The file is private to this user, and replaces an earlier one only when it is whole."""
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".backup-") as scratch:
        draft = Path(scratch, "draft")
        draft.touch(mode=0o600)
        with draft.open("wb") as file:
            with gzip.open(file, "wt", compresslevel=6, encoding="ascii", newline="\n") as text:

                def write(entry: object) -> None:
                    plain = asdict(entry) if isinstance(entry, Table) else entry
                    text.write(json.dumps(plain, separators=(",", ":")) + "\n")

                write({"format": FORMAT, "version": VERSION, **asdict(header)})
                yield write
                write(END)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)


def verify(path: Path) -> Header:
    """Reads all of the file."""
    for _ in entries(path):
        pass
    return header_of(path)


def header_of(path: Path) -> Header:
    with _reading(path) as (header, _):
        return header


def entries(path: Path) -> Iterator[Table | Row]:
    with _reading(path) as (_, lines):
        table = None
        for line in lines:
            if line == END and not any(True for _ in lines):
                return
            if isinstance(line, dict):
                yield (table := TypeAdapter(Table).validate_python(line))
            elif table and isinstance(line, list) and len(line) == len(table.columns):
                yield line
            else:
                raise ValueError
        raise EOFError


@contextmanager
def _reading(path: Path) -> Iterator[tuple[Header, Iterator[Any]]]:
    try:
        with gzip.open(path, "rb") as file:
            lines = map(json.loads, file)
            yield _header(path, next(lines, None)), lines
    except (gzip.BadGzipFile, EOFError, zlib.error, ValueError, RecursionError):
        raise CommandError(f"{path} is damaged, or is not a Riddlestack backup.") from None
    except OSError as error:
        raise CommandError(f"Cannot read {path}: {error.strerror}.") from None


def _header(path: Path, line: object) -> Header:
    if not isinstance(line, dict) or line.get("format") != FORMAT:
        raise ValueError
    if line.get("version") != VERSION:
        raise CommandError(f"{path} is in the format of a newer release. Upgrade Riddlestack.")
    return TypeAdapter(Header).validate_python(line)
