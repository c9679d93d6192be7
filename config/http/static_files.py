"""Static files under /static/FINGERPRINT/, compressed, with no collectstatic step.

One fingerprint covers all files, so modules and style sheets can refer to each other by
relative path, browsers may keep everything for good, and an upgrade changes every address.
"""

import asyncio
import gzip
import hashlib
import shutil
import tempfile
from functools import cache
from http import HTTPStatus
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import StaticFilesStorage
from django.utils.encoding import filepath_to_uri
from servestatic import ServeStaticASGI
from servestatic.responders import StaticFile

COMPRESSIBLE = {".css", ".js", ".json", ".svg", ".txt", ".webmanifest"}
PARTIAL = {b"range", b"if-none-match", b"if-modified-since"}
"""Headers that may ask for less than the whole file."""


class FingerprintedStorage(StaticFilesStorage):
    def url(self, name: str | None) -> str:
        if settings.DEBUG:
            return super().url(name)
        return f"{self.base_url}{fingerprint()}/{filepath_to_uri(name)}"  # urljoin() is slow.


def sources() -> dict[str, Path]:
    """Every static file by its public name. As in Django, the first one found wins."""
    found: dict[str, Path] = {}
    for finder in finders.get_finders():
        for name, storage in finder.list([".*", "*~"]):
            found.setdefault(name, Path(storage.path(name)))
    return found


@cache
def fingerprint() -> str:
    digest = hashlib.sha256()
    for name, path in sorted(sources().items()):
        digest.update(name.encode() + hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()[:12]


def publish() -> Path:
    """The folder to serve as /static/. It keeps earlier versions, for tabs that are still open."""
    root: Path = settings.CACHE_DIR / "static"
    target = root / fingerprint()
    if not target.is_dir():
        root.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=root.parent) as scratch:
            draft = Path(scratch) / "draft"
            _copy_sources(draft)
            try:
                draft.rename(target)
            except OSError:
                if not target.is_dir():  # Otherwise another process was faster.
                    raise
        _prune(root, keep=3)
    return root


class StaticFiles(ServeStaticASGI):  # type: ignore[misc]
    """Publishes the files again if the cache is deleted under the running site.

    Whole files are sent from memory. ServeStatic starts a thread to read each one, which costs
    several times as much, and a class's first visits ask for over a thousand within seconds.
    """

    def __init__(self, application: Any) -> None:
        self._root = publish()
        self._bodies: dict[str, bytes] = {}
        super().__init__(
            application, root=self._root, prefix=settings.STATIC_URL, immutable_file_test="."
        )

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        if (path := scope["path"]) in self.files and not self._is_stored(path):
            await asyncio.to_thread(publish)
            if not self._is_stored(path):  # It belonged to an earlier version.
                await self.application(scope, receive, send)
                return
        file, headers = self.files.get(path), dict(scope["headers"])
        if (
            isinstance(file, StaticFile)
            and scope["method"] == "GET"
            and not PARTIAL & headers.keys()
        ):
            await self._send_whole(file, headers.get(b"accept-encoding", b""), send)
        else:
            await super().__call__(scope, receive, send)

    async def _send_whole(self, file: StaticFile, encodings: bytes, send: Any) -> None:
        copy, headers = file.get_path_and_headers(
            {"HTTP_ACCEPT_ENCODING": encodings.decode("latin-1")}
        )
        if copy not in self._bodies:  # It never changes, since its address has the fingerprint.
            self._bodies[copy] = await asyncio.to_thread(Path(copy).read_bytes)
        pairs = [(name.lower().encode(), value.encode()) for name, value in headers if value]
        await send({"type": "http.response.start", "status": HTTPStatus.OK.value, "headers": pairs})
        await send({"type": "http.response.body", "body": self._bodies[copy]})

    def _is_stored(self, path: str) -> bool:
        return (self._root / path.removeprefix(settings.STATIC_URL or "")).exists()


def _copy_sources(folder: Path) -> None:
    for name, source in sources().items():
        copy = folder / name
        copy.parent.mkdir(parents=True, exist_ok=True)
        content = source.read_bytes()
        copy.write_bytes(content)
        if copy.suffix in COMPRESSIBLE:
            copy.with_name(f"{copy.name}.gz").write_bytes(gzip.compress(content))


def _prune(root: Path, keep: int) -> None:
    for old in sorted(root.iterdir(), key=lambda version: version.stat().st_mtime)[:-keep]:
        shutil.rmtree(old, ignore_errors=True)
