"""An update that ships a new English base list."""

import lzma
import shutil
from dataclasses import dataclass
from pathlib import Path

import pytest

from games.words import shipped
from games.words.build.entries import Entry
from games.words.build.packing import pack


@dataclass
class Update:
    folder: Path
    monkeypatch: pytest.MonkeyPatch
    earlier: Path = shipped.DATA

    def ship(self, common):
        shutil.copytree(self.earlier, self.folder)
        tiers = {"common": True, "featured": True, "featured_base": True}
        entries = {key: Entry((key.lower(),), 4.0, **tiers) for key in common}
        shipped.replace_archive(self.folder / "en.words.xz", lzma.compress(pack(entries), preset=0))
        self.run_new_release()

    def run_new_release(self):
        self.monkeypatch.setattr(shipped, "DATA", self.folder)

    def run_old_release(self):
        self.monkeypatch.setattr(shipped, "DATA", self.earlier)


@pytest.fixture
def update(tmp_path, monkeypatch):
    return Update(tmp_path / "shipped", monkeypatch)
