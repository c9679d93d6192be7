import lzma
import os
import random
import subprocess
import sys

import psutil
import pytest

from games.words.cache import map_unpacked

CONTENT = random.Random(1).randbytes(1000) * 700


@pytest.fixture
def archive(tmp_path):
    path = tmp_path / "words.xz"
    path.write_bytes(lzma.compress(CONTENT, preset=0))
    return path


@pytest.fixture
def target(tmp_path):
    return tmp_path / "cache" / "words"


def test_the_archive_is_needed_only_once(archive, target):
    map_unpacked(archive, target)
    archive.unlink()
    assert map_unpacked(archive, target)[: len(CONTENT)] == CONTENT


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:-1],
        lambda data: data[: len(data) // 2],
        lambda data: data + b"more",
        lambda data: bytes(len(data)),
        lambda data: data[:500_000] + bytes([data[500_000] ^ 1]) + data[500_001:],
    ],
    ids=["empty", "a byte short", "half", "longer", "zeros", "one bit"],
)
def test_a_damaged_file_is_written_afresh(archive, target, damage):
    whole = map_unpacked(archive, target)[:]
    target.write_bytes(damage(whole))
    assert map_unpacked(archive, target)[:] == whole == target.read_bytes()


def test_a_failure_midway_leaves_nothing_behind(archive, target):
    archive.write_bytes(archive.read_bytes()[:-40])
    with pytest.raises(EOFError):
        map_unpacked(archive, target)
    assert list(target.parent.iterdir()) == []


def test_a_killed_writers_draft_goes_and_a_busy_writers_stays(archive, target):
    target.parent.mkdir()
    killed, busy = (target.with_name(f"words.{name}.draft") for name in ("killed", "busy"))
    killed.touch()
    busy.touch()
    os.utime(killed, (0, 0))
    map_unpacked(archive, target)
    assert set(target.parent.iterdir()) == {target, busy}


def test_processes_that_start_together_all_get_the_whole_file(archive, target, pytestconfig):
    script = (
        "import sys, pathlib; from games.words.cache import map_unpacked; sys.stdin.read();"
        "print(len(map_unpacked(*map(pathlib.Path, sys.argv[1:]))))"
    )
    command = [sys.executable, "-c", script, archive, target]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "cwd": pytestconfig.rootpath}
    with subprocess.Popen(command, **pipes) as first, subprocess.Popen(command, **pipes) as second:
        first.stdin.close()
        second.stdin.close()
        assert int(first.stdout.read()) == int(second.stdout.read()) == len(CONTENT) + 4
    assert list(target.parent.iterdir()) == [target]


def test_no_file_is_renamed_while_it_is_open_or_mapped(archive, target, monkeypatch):
    def replace_as_on_windows(draft, target):
        process = psutil.Process()
        assert str(draft) not in [one.path for one in process.open_files() + process.memory_maps()]
        os.rename(draft, target)  # noqa: PTH104
        raise PermissionError  # As if another process had been quicker, and had mapped its file.

    monkeypatch.setattr(type(target), "replace", replace_as_on_windows)
    assert map_unpacked(archive, target)[: len(CONTENT)] == CONTENT
