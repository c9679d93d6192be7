"""Which tests run where, and what happens when something that they need is missing."""

import gc
import os
from datetime import timedelta
from random import Random
from types import SimpleNamespace

import pytest
from django.conf import settings
from django.core.cache import cache
from django.utils import timezone, translation
from hypothesis import settings as hypothesis_settings
from redis import Redis

from accounts import limits
from accounts.site import in_force
from accounts.site.models import SiteSettings

pytest_plugins = ["tests.support.updates"]
# Settings of served sites. Importing them for doctests would change this process too.
collect_ignore = [
    "prepared_settings.py",
    "browser/engines/settings.py",
    "faults/settings.py",
    "services/without_heartbeat.py",
]

SERVICE_MARKERS = {
    "postgres": ["DATABASE_URL"],
    "redis": ["REDIS_URL"],
    "services": ["DATABASE_URL", "REDIS_URL"],
}
BROWSER_FIXTURES = {"new_page", "windows"}
DATABASE_FIXTURES = {"db", "transactional_db", "live_server"}
# Started last, one of their files would keep a single worker busy while the others idle.
SLOW_FOLDERS = ("tests/faults/", "tests/services/", "tests/browser/", "tests/released/")

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    """Mark tests by what they use, so that `-m` can choose them, and put the slow ones first."""
    for item in items:
        fixtures = set(getattr(item, "fixturenames", ()))
        if fixtures & BROWSER_FIXTURES:
            item.add_marker("browser")
        if fixtures & DATABASE_FIXTURES or item.get_closest_marker("django_db"):
            item.add_marker("database")
    yield
    items.sort(key=lambda item: [not item.nodeid.startswith(slow) for slow in SLOW_FOLDERS])


def pytest_collection_finish():
    """Spares the garbage collector its walks over everything imported."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000)


def pytest_runtest_setup(item):
    for marker, variables in SERVICE_MARKERS.items():
        missing = [name for name in variables if not getattr(settings, name)]
        if missing and item.get_closest_marker(marker):
            pytest.skip(f"needs a real service: set {' and '.join(missing)}")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    """CI provides everything, so there a skip means that something went untested."""
    report = yield
    if report.skipped and os.environ.get("CI") == "true" and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"Nothing may be skipped in CI. {report.longrepr[2]}"
    return report


@pytest.fixture(autouse=True)
def _leave_nothing_behind():
    """A request leaves its language active, and rate limits count in the cache."""
    yield
    translation.deactivate()
    limits.forget_counts()
    if not settings.REDIS_URL:
        cache.clear()
        return
    # cache.clear() would flush everyone's keys.
    with Redis.from_url(settings.REDIS_URL) as redis:
        for key in redis.scan_iter(f"{settings.RUN_NAME}*", count=1000):
            redis.delete(key)


@pytest.fixture(autouse=True)
def _default_site_settings():
    """A rollback does not reach the process's copy."""
    in_force.remember(SiteSettings())
    yield
    in_force.remember(SiteSettings())


@pytest.fixture(autouse=True)
def _same_deals_each_run(request, monkeypatch):
    """So that a test which depends on the tiles, or on who starts, fails always or never."""
    chance = Random(request.node.nodeid)
    seeded = SimpleNamespace(token_urlsafe=lambda size: chance.randbytes(size).hex())
    monkeypatch.setattr("games.models.match.secrets", seeded)


class Clock:
    def __init__(self):
        self.now = timezone.now()

    def wait(self, **duration):
        self.now += timedelta(**duration)


@pytest.fixture
def clock(monkeypatch):
    """Time stands still until the test waits."""
    clock = Clock()
    monkeypatch.setattr("django.utils.timezone.now", lambda: clock.now)
    return clock
