"""`backup` and `restore`, as their operator meets them."""

import gzip
import json
import shutil
import sqlite3
import stat
from contextlib import closing

import pytest
from filelock import FileLock

from tests.released.record import populate
from tests.services.databases import new_database
from tests.site import ROOT, PreparedSite, Site, assert_refused

DATA = "from tests.services.stored_data import *;"
LATER_MIGRATION = """
from django.db import migrations, models

class Migration(migrations.Migration):
    dependencies = [("accounts", {latest!r})]
    operations = [
        migrations.AddField("user", "motto", models.TextField(null=True)),
        migrations.RunSQL("UPDATE accounts_user SET motto = username || '!'"),  # No way back.
    ]
"""


def described(site):
    return json.loads(site.python(f"{DATA} describe()"))


def on_disk(site):
    with closing(sqlite3.connect(site.data_dir / "riddlestack.sqlite3")) as database:
        return list(database.iterdump()), (site.data_dir / "secret-key").read_text()


def rewritten(backup, path, change):
    """A copy with other contents, under a checksum that fits them."""
    text = gzip.decompress(backup.read_bytes()).decode()
    assert change(text) != text
    path.write_bytes(gzip.compress(change(text).encode()))
    return path


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    site = PreparedSite(tmp_path_factory.mktemp("original"))
    populate(site)
    site.python(f"{DATA} add_awkward_values()")
    site.contents, site.backup = described(site), site.folder / "site.backup"
    assert site.contents["sessions"] == ["Ada", "guest"]
    site.python(f"{DATA} back_up_while_a_match_is_made({str(site.backup)!r})")
    return site


@pytest.fixture(scope="module")
def empty(tmp_path_factory):
    site = PreparedSite(tmp_path_factory.mktemp("empty"))
    site.manage("migrate")
    return site


def test_a_restored_site_is_the_original_at_the_moment_the_backup_began(original, tmp_path):
    site = Site(tmp_path)
    site.manage("restore", original.backup)
    assert described(site) == original.contents
    assert stat.S_IMODE(original.backup.stat().st_mode) == 0o600
    assert_no_id_is_given_out_again(site, original)


@pytest.mark.postgres
def test_data_goes_to_postgresql_on_to_another_and_back_to_sqlite_unchanged(original, tmp_path):
    backup = tmp_path / "site.backup"
    with new_database() as first_url, new_database() as second_url:
        first = Site(tmp_path / "first", DATABASE_URL=first_url)
        first.manage("restore", original.backup)
        assert described(first) == original.contents
        first.python(f"{DATA} back_up_while_a_match_is_made({str(backup)!r})")
        assert_refused(first.run("restore", backup), "is not empty")

        second = Site(tmp_path / "second", DATABASE_URL=second_url)
        second.manage("migrate")
        assert_refused(second.run("restore", with_orphans(backup, tmp_path)), "Cannot restore")
        second.manage("restore", backup)
        second.manage("backup", backup)
        assert_no_id_is_given_out_again(second, original)
    third = Site(tmp_path / "third")
    third.manage("restore", backup)
    assert described(third) == original.contents


def assert_no_id_is_given_out_again(site, original):
    deleted = max(int(row[0]) for row in original.contents["accounts_user"]) + 1
    assert int(site.python(f"{DATA} print(User.objects.create_user('New').pk)")) > deleted


def with_orphans(backup, folder):
    def without_ben(text):
        return "".join(
            line for line in text.splitlines(True) if not ("argon2" in line and '"Ben"' in line)
        )

    return rewritten(backup, folder / "orphans", without_ben)


def test_sessions_survive_under_another_secret_key(original, tmp_path):
    site = PreparedSite(tmp_path, SECRET_KEY="another key")
    assert "earlier-secret-keys" in site.run("restore", original.backup).stderr
    assert described(site)["sessions"] == ["Ada", "guest"]


def test_a_later_release_restores_todays_file_and_migrates_it(original, empty, tmp_path):
    later = tmp_path / "later_migrations"
    shutil.copytree(ROOT / "accounts/migrations", later)
    latest = max(path.stem for path in later.glob("0*.py"))
    (later / "9999_motto.py").write_text(LATER_MIGRATION.format(latest=latest))
    (tmp_path / "later.py").write_text(
        "from config.settings import *\nMIGRATION_MODULES = {'accounts': 'later_migrations'}"
    )
    site = Site(tmp_path, PYTHONPATH=str(tmp_path), DJANGO_SETTINGS_MODULE="later")
    site.manage("migrate")
    site.manage("restore", original.backup)
    assert any("'Ada!'" in statement for statement in on_disk(site)[0])

    site.manage("backup", tmp_path / "newer")
    assert_refused(empty.run("restore", tmp_path / "newer"), "newer release")


def test_a_file_that_fails_early_or_late_changes_nothing(original, empty, tmp_path):
    before = on_disk(empty)
    (tmp_path / "cut").write_bytes(original.backup.read_bytes()[:-1])
    misfit = rewritten(
        original.backup, tmp_path / "misfit", lambda text: text.replace('"difficulty"', '"other"')
    )
    for path, cause in {
        tmp_path / "cut": "is damaged",
        misfit: "puzzles_puzzle",
        with_orphans(original.backup, tmp_path): "invalid foreign key",
    }.items():
        assert_refused(empty.run("restore", path), cause)
        assert on_disk(empty) == before


def test_a_database_that_is_not_empty_is_left_alone(original):
    before = on_disk(original)
    assert_refused(original.run("restore", original.backup), "is not empty")
    assert on_disk(original) == before


def test_a_running_site_is_left_alone(original, empty):
    with FileLock(empty.data_dir / "serve.lock"):
        assert_refused(empty.run("restore", original.backup), "Stop it first")


@pytest.mark.parametrize(
    ("name", "cause"),
    [("data", "not a plain file"), ("data/riddlestack.sqlite3", "needs"), ("no/where", "No such")],
)
def test_a_place_that_cannot_take_the_backup_is_named(empty, name, cause):
    assert_refused(empty.run("backup", name), cause)


def test_the_wrong_data_folder_does_not_replace_a_good_backup_with_an_empty_one(tmp_path):
    (tmp_path / "good").write_text("good")
    assert_refused(Site(tmp_path).run("backup", "good"), "RIDDLESTACK_DATA")
    assert (tmp_path / "good").read_text() == "good"
