"""The manual's way back from an upgrade, with the first release's own code."""

import shutil
import subprocess
import sys

from tests.released.record import FOLDER
from tests.site import DATABASE, ROOT, Site, assert_refused, prepared_data_folder

FIRST_RELEASE = "414835b"
STATE = """
    from django.db.migrations.recorder import MigrationRecorder
    from accounts.models import User
    from games.models import Move
    names = sorted(User.objects.values_list("username", flat=True))
    print(MigrationRecorder.Migration.objects.count(), Move.objects.count(), names)
"""


def first_release_in(folder):
    folder.mkdir()
    source = subprocess.run(
        ["git", "archive", FIRST_RELEASE], cwd=ROOT, capture_output=True, check=True
    )
    subprocess.run(["tar", "--extract"], cwd=folder, input=source.stdout, check=True)
    return [sys.executable, str(folder / "manage.py")]


def test_an_upgrade_waits_for_its_backup_which_leads_back_to_the_first_release(tmp_path):
    old = Site(tmp_path, program=first_release_in(tmp_path / "old"))
    old.manage("restore", FOLDER / "0.1.0.jsonl.gz")
    before = old.python(STATE)

    (tmp_path / "not-a-folder").touch()
    blocked = Site(tmp_path, RIDDLESTACK_BACKUPS=str(tmp_path / "not-a-folder/backups"))
    refusal = blocked.run("serve", "--port", 0)
    assert_refused(refusal, "was not upgraded, because the backup before that failed")
    assert "not-a-folder/backups: Not a directory" in refusal.stderr
    assert_refused(blocked.run("migrate", "--noinput"), "was not upgraded")
    assert blocked.run("migrate", "--plan").returncode == 0
    assert "invalid choice" in blocked.run("migrate", "--database", "other").stderr
    assert old.python(STATE) == before

    shutil.copytree(prepared_data_folder() / "cache", old.data_dir / "cache", dirs_exist_ok=True)
    with Site(tmp_path, DJANGO_SETTINGS_MODULE="tests.prepared_settings") as new:
        assert new.get("/privacy/").status == 200
    (backup,) = (new.data_dir / "backups").glob("before-upgrade-*.backup")
    assert str(backup) in new.log

    (aside := tmp_path / "aside").mkdir()
    for file in new.data_dir.glob(f"{DATABASE}*"):
        shutil.move(file, aside)
    old.manage("restore", backup)
    assert old.python(STATE) == before
    with old:
        assert (old.get("/").status, old.get("/privacy/").status) == (200, 404)
