"""The production shape: `serve`, two workers and beat, on PostgreSQL and Redis."""

import subprocess
import sys
import uuid
from contextlib import ExitStack, contextmanager
from urllib.parse import urlsplit

import psycopg
import pytest
from django.conf import settings
from redis import Redis

from tests.services import chores
from tests.site import ROOT, TROUBLE, Site, assert_refused, wait_until

pytestmark = pytest.mark.services


def database_url(name):
    return urlsplit(settings.DATABASE_URL)._replace(path=name).geturl()


@pytest.fixture
def site(tmp_path):
    name = f"riddlestack_site_{uuid.uuid4().hex[:12]}"
    with psycopg.connect(settings.DATABASE_URL, autocommit=True) as server:
        server.execute(f"CREATE DATABASE {name}")
        yield Site(
            tmp_path,
            DATABASE_URL=database_url(name),
            REDIS_URL=settings.REDIS_URL,
            REDIS_PREFIX=name,
        )
        server.execute(f"DROP DATABASE {name} WITH (FORCE)")
    with Redis.from_url(settings.REDIS_URL) as redis:
        for key in redis.scan_iter(f"{name}*"):
            redis.delete(key)


@contextmanager
def celery(site, *arguments):
    log = site.folder / "-".join(arguments)
    with log.open("w") as output:
        process = subprocess.Popen(
            [sys.executable, "-m", "celery", "--app", "config", *arguments],
            env=site.environment,
            cwd=ROOT,
            stdout=output,
            stderr=output,
        )
    try:
        yield
    finally:
        process.kill()
        process.wait()
        assert not TROUBLE.search(log.read_text())


def test_separate_workers_apply_deadlines_and_stock_puzzles_each_on_its_queue(site):
    with site, ExitStack() as running:
        assert site.get("/").status == 200
        assert '"redis": true' in site.get("/healthz").text
        running.enter_context(celery(site, "beat"))
        running.enter_context(celery(site, "worker", "--queues", "default"))
        chores.assert_deadline_is_swept(site)
        assert chores.days_in_stock(site) == 1

        running.enter_context(celery(site, "worker", "--queues", "heavy"))
        assert wait_until(lambda: chores.days_in_stock(site) > 2, seconds=180)
    assert (site.process.returncode, site.log) == (0, "")
    assert not (site.data_dir / "riddlestack.sqlite3").exists()


def test_a_database_that_does_not_exist_is_named(tmp_path):
    site = Site(tmp_path, DATABASE_URL=database_url("riddlestack_never_made"))
    assert_refused(site.run("serve", "--port", 0), "riddlestack_never_made")
