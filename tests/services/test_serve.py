"""`serve`, embedded, as its operator meets it."""

import re
import signal
import socket
import sys
from urllib.parse import urlsplit

import psutil
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.services import chores
from tests.site import PreparedSite, Site, assert_refused, closed_port, has_ended, wait_until


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("site")) as site:
        yield site
    assert site.log == ""


def test_a_site_without_an_owner_says_how_to_get_one(running):
    assert "riddlestack createsuperuser" in running.output


def test_it_listens_on_loopback_alone(running):
    sockets = psutil.Process(running.process.pid).net_connections()
    assert [one.laddr.ip for one in sockets if one.status == psutil.CONN_LISTEN] == ["127.0.0.1"]


def test_pages_are_served_with_debug_off(running):
    assert running.get("/").status == 200
    assert running.get("/healthz").status == 200
    missing = running.get("/nowhere/")
    assert missing.status == 404
    assert "URLconf" not in missing.text


def test_static_files_are_compressed_and_kept_for_good(running):
    address = re.search(r'"(/static/[^"]+\.css)"', running.get("/").text)[1]
    sheet = running.get(address, Accept_Encoding="gzip")
    assert sheet.status == 200
    assert sheet.headers["Content-Encoding"] == "gzip"
    assert "immutable" in sheet.headers["Cache-Control"]


def test_a_socket_to_nowhere_is_refused(running):
    with pytest.raises(InvalidStatus, match="403"):
        connect(running.url.replace("http", "ws") + "/nowhere", proxy=None)


def test_the_worker_stocks_puzzles_ahead(running):
    chores.wait_for_stock(running)
    assert chores.days_in_stock(running) > 2


def test_beat_applies_a_deadline_and_the_socket_hears_of_it(running):
    chores.assert_deadline_is_swept(running)


def test_a_second_server_on_the_same_data_is_refused(running):
    assert_refused(running.run("serve", "--port", 0), "already running on the data folder")
    assert running.get("/healthz").status == 200


def test_a_taken_port_is_refused(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other:
        finished = Site(tmp_path).run("serve", "--port", other.getsockname()[1])
    assert_refused(finished, "already in use")


@pytest.mark.parametrize("port", ["eighty", "-1", "65536"])
def test_an_invalid_port_is_refused(tmp_path, port):
    assert_refused(Site(tmp_path).run("serve", "--port", port), "not a port number")


def test_an_invalid_host_is_refused(tmp_path):
    assert_refused(Site(tmp_path).run("serve", "--host", "a..b"), "not an address")


@pytest.mark.parametrize(
    ("name", "url", "cause"),
    [
        ("DATABASE_URL", "postgres://me:hunter2@127.0.0.1:{}/games", "Cannot reach PostgreSQL"),
        ("REDIS_URL", "redis://:hunter2@127.0.0.1:{}/0", "Cannot reach Redis"),
    ],
)
def test_an_unreachable_service_is_named(tmp_path, name, url, cause):
    with closed_port() as port:
        finished = Site(tmp_path, **{name: url.format(port)}).run("serve", "--port", 0)
    assert_refused(finished, cause)
    assert "hunter2" not in finished.stderr


def test_a_damaged_database_is_named_and_left_alone(tmp_path):
    site = Site(tmp_path)
    site.data_dir.mkdir()
    database = site.data_dir / "riddlestack.sqlite3"
    database.write_text("Not a database. " * 100)
    assert_refused(site.run("serve", "--port", 0), str(database))
    assert database.read_text() == "Not a database. " * 100


def test_it_stops_cleanly_in_mid_work_and_starts_again_even_after_a_kill(tmp_path):
    site = PreparedSite(tmp_path, DJANGO_SETTINGS_MODULE="config.settings")  # It stocks puzzles.
    for how, status in [(signal.SIGKILL, -9), (signal.SIGTERM, 0), (signal.SIGINT, 0)]:
        with site:
            (child,) = wait_until(psutil.Process(site.process.pid).children)
            assert site.stop(how) == status
        assert wait_until(lambda child=child: has_ended(child))
        assert site.log == ""


@pytest.mark.skipif(sys.platform != "linux", reason="needs a second loopback address")
def test_the_chosen_host_is_allowed_for_pages_and_sockets_and_no_other_is(tmp_path):
    with PreparedSite(tmp_path, "--host", "127.0.0.2") as site:
        assert urlsplit(site.url).hostname == "127.0.0.2"
        assert site.get("/").status == 200
        chores.assert_deadline_is_swept(site)
        assert site.get("/", Host="rebound.example").status == 400
    assert site.log.count("set SITE_URL") == 1
    assert not site.new_errors()


def test_static_files_are_sent_plain_in_part_or_not_at_all_as_asked(running):
    address = re.search(r'"(/static/[^"]+\.css)"', running.get("/").text)[1]
    running.get(address, Accept_Encoding="gzip")
    plain = running.get(address, Accept_Encoding="identity")
    assert "@font-face" in plain.text
    assert running.get(address, Range="bytes=0-9").text == plain.text[:10]
    assert running.get(address, If_None_Match=plain.headers["ETag"]).status == 304
