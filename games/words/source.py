"""Where a dictionary's words are, in a form that can be sent to another process."""

import hashlib
import os
from collections import OrderedDict
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import reduce
from itertools import accumulate
from pathlib import Path
from threading import Lock
from typing import Self

from games.rules.dictionary import Dictionary
from games.words.amended import FORMAT, AmendedDictionary, amend
from games.words.cache import map_cached, trim
from games.words.changes import Changes
from games.words.shipped import shipped_dictionary, shipped_version

MAX_OPEN = 16
MAX_CACHED_BYTES = 400 * 1024 * 1024
_SLOW_STEP_BYTES = 10_000

_open: OrderedDict[Path, Dictionary] = OrderedDict()
_open_lock = Lock()


@dataclass(frozen=True)
class DictionarySource:
    language: str
    cache_dir: Path
    steps: tuple[bytes, ...] = field(default=(), repr=False)
    """Packed changes to the base list, oldest first. With them it needs no cache to open."""
    base: str = ""
    """The version of the base list. Empty for today's."""

    def after(self, step: bytes) -> Self:
        return replace(self, steps=(*self.steps, step))

    @property
    def digest(self) -> str:
        """Names the changes by their content. Empty if there are none."""
        return self._digests()[-1]

    def open(self) -> Dictionary:
        digest = self.digest
        if dictionary := self.if_open(digest):
            return dictionary
        base, path = (
            shipped_dictionary(self.language, self.cache_dir, self.base),
            self._path(digest),
        )
        dictionary = AmendedDictionary(base, map_cached(path, lambda: self._content(base)))
        with suppress(OSError):
            os.utime(path)
        trim(path.parent, "*.words", MAX_CACHED_BYTES)
        with _open_lock:
            _open[path] = dictionary
            while len(_open) > MAX_OPEN:
                _open.popitem(last=False)
        return dictionary

    def if_open(self, digest: str) -> Dictionary | None:
        """This language's dictionary with that digest, if it can be had without its steps."""
        if not digest:
            return shipped_dictionary(self.language, self.cache_dir, self.base)
        path = self._path(digest)
        with _open_lock:
            if path in _open:
                _open.move_to_end(path)
            return _open.get(path)

    def _content(self, base: Dictionary) -> list[bytes | memoryview]:
        """Starts from the latest earlier state that is cached, or slow enough to be worth it."""
        digests, start = self._digests(), len(self.steps) - 1
        while start and not (
            len(self.steps[start - 1]) > _SLOW_STEP_BYTES or self._path(digests[start]).exists()
        ):
            start -= 1
        before = replace(self, steps=self.steps[:start]).open()
        return amend(base, before, reduce(Changes.then, map(Changes.unpack, self.steps[start:])))

    def _digests(self) -> list[str]:
        return list(accumulate(self.steps, _chained, initial=""))

    def _path(self, digest: str) -> Path:
        name = f"{self.language}-{shipped_version(self.language, self.base)}-{digest}"
        return self.cache_dir / "editions" / f"{name}.{FORMAT}.words"


def _chained(digest: str, step: bytes) -> str:
    return hashlib.sha256(digest.encode() + step).hexdigest()[:32]
