"""A served site whose disk is full, or whose cache is gone or cannot be written."""

import re
import shutil
import sys
import time

import psutil
import pytest

from tests.site import PreparedSite, Site, assert_refused


def log_in(site):
    """The cookie of a player whose session is due for its renewal."""
    return site.python("""
        from django.conf import settings
        from django.test import Client
        from accounts.models import User
        client = Client()
        client.force_login(User.objects.create_user("Ada"))
        print(f"{settings.SESSION_COOKIE_NAME}={client.session.session_key}")
    """)


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's file size")
def test_a_full_disk_is_named_once_pages_stay_readable_and_the_site_recovers(tmp_path):
    # Under the limit, Python 3.11 would leave half a .pyc file for every later test to import.
    with PreparedSite(tmp_path, PYTHONDONTWRITEBYTECODE="1") as site:
        cookie, server = log_in(site), psutil.Process(site.process.pid)
        no_limit = server.rlimit(psutil.RLIMIT_FSIZE)
        # The log still has room, and no page of the database has.
        server.rlimit(psutil.RLIMIT_FSIZE, (4000, no_limit[1]))

        page = site.get("/profile/", cookie=cookie)
        assert (page.status, "Ada" in page.text) == (200, True)
        refusal = site.get("/notices/settings/", cookie=cookie, accept="text/html")  # Makes keys.
        assert (refusal.status, "its disk is full" in refusal.text) == (503, True)
        time.sleep(7)  # Every sweep has failed to store its pulse by now.
        [line] = site.log.splitlines()
        assert "The disk is full" in line

        server.rlimit(psutil.RLIMIT_FSIZE, no_limit)
        assert site.get("/notices/settings/", cookie=cookie).status == 200


def test_static_files_come_back_after_the_cache_is_deleted(tmp_path):
    with PreparedSite(tmp_path) as site:
        sheet = re.search(r"/static/\S+\.css", site.get("/rules/").text)[0]
        before = site.get(sheet).text
        shutil.rmtree(site.data_dir / "cache")
        assert site.get(sheet).text == before
        assert site.get("/").status == 200


def test_a_cache_that_cannot_be_written_is_named(tmp_path):
    site = Site(tmp_path)
    (site.data_dir / "cache").mkdir(parents=True)
    (site.data_dir / "cache" / "static").touch()  # Permissions would not stop root.
    assert_refused(site.run("serve", "--port", 0), f"Cannot write to {site.data_dir}/cache/static")
