from datetime import UTC, datetime, timedelta

import pytest
from django.core.management import CommandError
from filelock import FileLock

from accounts.models import User
from accounts.site import incidents
from config import tasks
from config.backups import archive, automatic, folder, saving

pytestmark = pytest.mark.django_db(transaction=True)

WEDNESDAY = datetime(2027, 1, 13, 3, 0, 30, tzinfo=UTC)


@pytest.fixture(autouse=True)
def place(settings, tmp_path, clock):
    clock.now = WEDNESDAY
    settings.BACKUP_DIR = tmp_path / "chosen" / "backups"
    return settings.BACKUP_DIR


def days_kept():
    return [f"{one.made_at:%m-%d}" for one in folder.listed(folder.NIGHTLY)]


def plant_nights(count):
    folder.path_for(folder.NIGHTLY, WEDNESDAY).parent.mkdir(parents=True)
    for ago in range(1, count + 1):
        folder.path_for(folder.NIGHTLY, WEDNESDAY - timedelta(ago)).touch()


def test_there_is_one_backup_a_night_and_it_is_private(clock, place):
    User.objects.create_user("Robin")
    for hours in (0, 1, 22):
        clock.wait(hours=hours)
        tasks.back_up()
    assert days_kept() == ["01-13"]
    path = folder.latest().path
    assert any(isinstance(row, list) and "Robin" in row for row in archive.entries(path))
    assert (path.stat().st_mode & 0o777, place.stat().st_mode & 0o777) == (0o600, 0o700)
    clock.wait(hours=1)
    tasks.back_up()
    assert days_kept() == ["01-14", "01-13"]


def test_night_after_night_seven_days_and_four_sundays_stay(clock, place):
    place.mkdir(parents=True)
    for ago in range(70, -1, -1):
        clock.now = WEDNESDAY - timedelta(ago)
        folder.path_for(folder.NIGHTLY, clock.now).touch()
        for old in folder.outdated():
            old.path.unlink()
    assert days_kept() == [
        *("01-13", "01-12", "01-11", "01-10", "01-09", "01-08", "01-07"),
        *("01-03", "12-27", "12-20", "12-13"),
    ]


def test_rotating_spares_other_files_and_a_recent_way_back(place):
    plant_nights(40)
    recent, old = (
        folder.path_for(folder.BEFORE_UPGRADE, WEDNESDAY - timedelta(ago)) for ago in (89, 91)
    )
    spared = [place / "mine.backup", place / "nightly-notes.txt", recent]
    for path in (*spared, old):
        path.touch()
    tasks.back_up()
    assert len(days_kept()) == 11
    assert all(path.exists() for path in spared)
    assert not old.exists()


def test_a_backup_that_does_not_read_back_drops_nothing_and_is_tried_again(monkeypatch, clock):
    plant_nights(20)
    save = saving.save

    def save_on_a_bad_disk(path, **options):
        count = save(path, **options)
        path.write_bytes(path.read_bytes()[:-9])
        return count

    with monkeypatch.context() as patch:
        patch.setattr(saving, "save", save_on_a_bad_disk)
        tasks.back_up()
    assert "is damaged" in incidents.find(incidents.BACKUP).detail
    clock.wait(minutes=59)
    tasks.back_up()
    assert (len(days_kept()), days_kept()[0]) == (20, "01-12")
    clock.wait(minutes=1)
    tasks.back_up()
    assert (days_kept()[0], incidents.find(incidents.BACKUP)) == ("01-13", None)


def test_a_folder_that_cannot_be_written_is_named(place):
    place.parent.touch()
    tasks.back_up()
    assert incidents.find(incidents.BACKUP).detail.startswith(f"Cannot write to {place}")


def test_a_second_worker_leaves_it_to_the_first(place):
    place.mkdir(parents=True)
    with FileLock(place / ".lock"):
        tasks.back_up()
    assert (days_kept(), incidents.find(incidents.BACKUP)) == ([], None)


def test_a_migration_that_fails_at_every_start_leaves_one_backup(monkeypatch, clock, place):
    automatic.back_up_before_migrating()
    assert not place.exists()  # Nothing is to be migrated.
    monkeypatch.setattr("config.backups.schema.is_behind", lambda: True)
    for _ in range(2):
        clock.wait(seconds=10)
        automatic.back_up_before_migrating()
    assert [one.made_at for one in folder.listed(folder.BEFORE_UPGRADE)] == [clock.now]


def test_a_full_disk_stops_the_migration(monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("config.backups.schema.is_behind", lambda: True)
    monkeypatch.setattr("config.backups.archive.os.fsync", full)
    with pytest.raises(CommandError, match=r"not upgraded.*No space left"):
        automatic.back_up_before_migrating()
    assert folder.latest() is None
