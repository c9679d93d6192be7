"""Write a file once, and map it into every process that needs it."""

import errno
import lzma
import mmap
import os
import time
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO
from uuid import uuid4
from weakref import WeakSet

_CHUNK = 1 << 18
_CHECKSUM_BYTES = 4
_ABANDONED_AFTER_SECONDS = 3600

_maps: WeakSet[mmap.mmap] = WeakSet()


def map_unpacked(archive: Path, target: Path) -> mmap.mmap:
    return map_cached(target, lambda: _unpacked(archive))


def map_cached(target: Path, content: Callable[[], Iterable[bytes | memoryview]]) -> mmap.mmap:
    """The content, then a checksum. A missing or damaged target is written afresh."""
    with suppress(FileNotFoundError, PermissionError), target.open("rb") as file:
        if _is_whole(file):
            return _map(file)
    target.parent.mkdir(parents=True, exist_ok=True)
    _remove_abandoned_drafts(target.parent)
    # Each writer has a draft of its own and renames it when done, so nobody sees half a file.
    draft = target.with_name(f"{target.name}.{uuid4().hex}.draft")
    try:
        with draft.open("xb") as file:
            _write(content(), file)
        # Windows renames no file that is open or mapped, and replaces none. There, a refusal
        # means that another process has just written the target, and is using it.
        with suppress(PermissionError):
            draft.replace(target)
        with target.open("rb") as written:
            if not _is_whole(written):
                raise OSError(errno.EIO, "It is damaged, and cannot be replaced", str(target))
            return _map(written)
    finally:
        draft.unlink(missing_ok=True)


def trim(folder: Path, pattern: str, most_bytes: int) -> None:
    """Keep the files touched last, one at least. A process that has one mapped keeps its copy."""
    files = []
    for path in folder.glob(pattern):
        with suppress(OSError):
            status = path.stat()
            files.append((status.st_mtime_ns, status.st_size, path))
    total = 0
    for place, (_, size, path) in enumerate(sorted(files, reverse=True)):
        total += size
        if place and total > most_bytes:
            with suppress(OSError):
                path.unlink()


def release_pages() -> None:
    """After a search through whole files. Look-ups bring back the few pages that they need."""
    if hasattr(mmap, "MADV_DONTNEED"):  # Not on Windows.
        for mapped in list(_maps):
            mapped.madvise(mmap.MADV_DONTNEED)


def _map(file: BinaryIO) -> mmap.mmap:
    mapped = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    _maps.add(mapped)
    return mapped


def _unpacked(archive: Path) -> Iterator[bytes]:
    with lzma.open(archive) as source:
        while chunk := source.read(_CHUNK):
            yield chunk


def _write(chunks: Iterable[bytes | memoryview], file: BinaryIO) -> None:
    checksum = 0
    for chunk in chunks:
        checksum = zlib.crc32(chunk, checksum)
        file.write(chunk)
    file.write(checksum.to_bytes(_CHECKSUM_BYTES))
    file.flush()


def _is_whole(file: BinaryIO) -> bool:
    # Read rather than mapped: checking through the map would make every page resident.
    left, checksum = os.fstat(file.fileno()).st_size - _CHECKSUM_BYTES, 0
    if left <= 0:
        return False
    while left and (chunk := file.read(min(left, _CHUNK))):
        checksum = zlib.crc32(chunk, checksum)
        left -= len(chunk)
    return file.read() == checksum.to_bytes(_CHECKSUM_BYTES)


def _remove_abandoned_drafts(folder: Path) -> None:
    for draft in folder.glob("*.draft"):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                draft.unlink()
