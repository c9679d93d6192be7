import hashlib
import zipfile

import pytest

from games.words.build.sources import Source, SourceError


@pytest.fixture
def wheel(tmp_path):
    path = tmp_path / "words.whl"
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("words.txt", "cat")
    return path


def test_the_pinned_package_is_unpacked(wheel, tmp_path):
    source = Source("pip", "words", "1", hashlib.sha256(wheel.read_bytes()).hexdigest())
    source.unpack(wheel, tmp_path / "files")
    assert (tmp_path / "files/words.txt").read_text() == "cat"


def test_any_other_package_is_refused_unopened(wheel, tmp_path):
    with pytest.raises(SourceError, match=r"words\.whl has the SHA-256"):
        Source("pip", "words", "1", "0" * 64).unpack(wheel, tmp_path / "files")
    assert not (tmp_path / "files").exists()


def test_a_missing_client_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SourceError, match="apt-get is missing"):
        Source("apt", "words", "1", "0" * 64).unpacked(tmp_path)
