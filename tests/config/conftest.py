import time
from datetime import timedelta
from types import SimpleNamespace

import pytest
from django.core.cache import cache
from django.utils import timezone

from accounts.models import User
from config.backups import folder
from games.matches.clocks import outages
from tests.games.notices.conftest import smtp  # noqa: F401
from tests.puzzles import samples


@pytest.fixture(autouse=True)
def _command_without_pause(monkeypatch):
    """There is no other process to wait for."""
    no_pause = SimpleNamespace(sleep=lambda _: None)
    monkeypatch.setattr("config.management.commands.site_settings.time", no_pause)


@pytest.fixture
def owner(db, client):
    client.force_login(User.objects.create_superuser("Hanna", "hanna@example.org"))
    return client


@pytest.fixture
def healthy(db, settings, tmp_path, clock, monkeypatch):
    """A site on which all is well. Calling it lets time pass while the workers run."""
    settings.BACKUP_DIR = tmp_path
    monkeypatch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=20 * 2**30))
    for ahead in range(12):
        for language in ("en", "de"):
            for content in (samples.towers_of(), samples.tray_of()):
                puzzle = samples.stored(content, timezone.localdate() + timedelta(ahead), language)
                type(puzzle).objects.filter(pk=puzzle.pk).update(review="approved")
    folder.path_for(folder.NIGHTLY, clock.now).write_bytes(b"x" * 2048)

    def run_for(**duration):
        clock.wait(**duration)
        outages.keep_pulse()
        for queue in ("default", "heavy"):
            cache.set(f"queue-start:{queue}", (time.time(), 0))

    run_for()
    return run_for
