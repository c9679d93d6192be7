import gzip

import pytest
from django.core.management import CommandError

from config.backups import archive

HEADER = archive.Header("today", [("games", "0001_initial")], ["key"])
ENTRIES = [archive.Table("words", ["id", "word"], 9), [1, "Bär"], [2, None]]


@pytest.fixture
def path(tmp_path):
    with archive.writing(tmp_path / "file", HEADER) as write:
        for entry in ENTRIES:
            write(entry)
    return tmp_path / "file"


def read(path):
    try:
        return archive.verify(path), list(archive.entries(path))
    except CommandError:
        return None


def test_every_cut_is_noticed_and_no_flipped_bit_changes_what_is_read(path):
    whole = path.read_bytes()
    assert read(path) == (HEADER, ENTRIES)
    for place in range(len(whole)):
        path.write_bytes(whole[:place])
        assert read(path) is None
        path.write_bytes(whole[:place] + bytes([whole[place] ^ 4]) + whole[place + 1 :])
        assert read(path) in (None, (HEADER, ENTRIES))  # gzip's own header holds a date.


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b'"end"\n', b"", "damaged"),
        (b'"end"\n', b'"end"\n[3,null]\n', "damaged"),
        (b"[2,null]", b"[2]", "damaged"),
        (b'["key"]', b"7", "damaged"),
        (b"riddlestack", b"other", "not a Riddlestack backup"),
        (b'"version":1', b'"version":2', "newer release"),
    ],
)
def test_other_contents_under_a_good_checksum_are_refused(path, old, new, cause):
    path.write_bytes(gzip.compress(gzip.decompress(path.read_bytes()).replace(old, new)))
    with pytest.raises(CommandError, match=cause):
        archive.verify(path)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(CommandError, match="absent: No such file"):
        archive.verify(tmp_path / "absent")


def test_a_backup_that_fails_halfway_leaves_the_earlier_one_and_no_draft(path):
    before = path.read_bytes()
    with pytest.raises(TypeError), archive.writing(path, HEADER) as write:
        write([object()])
    assert path.read_bytes() == before
    assert list(path.parent.iterdir()) == [path]
