import json
import stat
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.exceptions import ImproperlyConfigured

from config.http.site_url import parse_site_url
from config.runtime.data_folder import prepare_data_folder, stored_secret_key
from tests.site import Site, assert_refused


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("SITE_URL", "games.example.org"),
        ("DATABASE_URL", "mysql://me:hunter2@localhost/games"),
        ("DATABASE_URL", "hunter2"),
        ("DATABASE_URL", "postgres://me:hunter2@localhost:port/games"),
        ("DATABASE_URL", "postgres://me:1/hunter2@localhost/games"),
        ("REDIS_URL", "redis://:hunter2#1@localhost/0"),
        ("REDIS_URL", "localhost:6379"),
        ("REDIS_URL", "redis://:hunter2@localhost:port/0"),
        ("EMAIL_URL", "pigeon://me:hunter2@localhost"),
        ("RIDDLESTACK_DATA", __file__),
    ],
)
def test_a_faulty_variable_is_named_and_its_password_is_not(tmp_path, name, value):
    finished = Site(tmp_path, **{name: value}).run("serve", "--port", 0)
    assert_refused(finished, name)
    assert "hunter2" not in finished.stderr


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        (" ", ""),
        ("HTTPS://Games.Example.org:443/", "https://games.example.org"),
        ("http://[::1]:8000", "http://[::1]:8000"),
        ("https://rätsel.example", "https://xn--rtsel-gra.example"),
    ],
)
def test_the_site_url_becomes_the_origin_that_browsers_send(typed, origin):
    assert parse_site_url(typed) == origin


@pytest.mark.parametrize(
    "typed", ["ftp://a.example", "https://a.example/games", "https://", "http://a:b", "http://*"]
)
def test_a_site_url_is_a_scheme_a_host_and_a_port(typed):
    with pytest.raises(ImproperlyConfigured, match="SITE_URL must look like"):
        parse_site_url(typed)


def test_hosts_origins_and_secure_cookies_follow_from_the_site_url(tmp_path):
    printed = Site(tmp_path, SITE_URL="https://games.example.org").python("""
        import json
        from django.conf import settings as s
        print(json.dumps([s.ALLOWED_HOSTS, s.CSRF_TRUSTED_ORIGINS, s.SESSION_COOKIE_SECURE]))
    """)
    assert json.loads(printed) == [
        ["localhost", "127.0.0.1", "[::1]", "games.example.org"],
        ["https://games.example.org"],
        True,
    ]


def test_those_who_start_together_share_one_private_secret_key(tmp_path):
    folder = prepare_data_folder(str(tmp_path / "new" / "data"))
    with ThreadPoolExecutor(8) as threads:
        (key,) = set(threads.map(stored_secret_key, [folder] * 8))
    assert key != stored_secret_key(tmp_path)
    assert stat.S_IMODE(folder.stat().st_mode) == 0o700
    assert stat.S_IMODE((folder / "secret-key").stat().st_mode) == 0o600


def test_old_zone_names_work_on_a_system_without_any(tmp_path):
    printed = Site(tmp_path, PYTHONTZPATH="").python("""
        from django.test import RequestFactory
        from accounts.preferences import browser
        from zoneinfo import ZoneInfo
        for name in ("Asia/Calcutta", "Europe/Kiev", "Asia/Saigon"):
            request = RequestFactory().get("/")
            request.COOKIES[browser.TIME_ZONE_COOKIE] = name
            print(ZoneInfo(browser.time_zone(request)))
    """)
    assert printed.split() == ["Asia/Calcutta", "Europe/Kiev", "Asia/Saigon"]


@pytest.mark.parametrize(
    ("variables", "contact"),
    [
        ({"SITE_URL": "http://kitchen:8000"}, "noreply@example.com"),
        ({"SITE_URL": "https://example.org", "EMAIL_FROM": "me@kitchen"}, "noreply@example.org"),
        ({"EMAIL_FROM": "Games <games@example.org>"}, "games@example.org"),
    ],
)
def test_the_push_contact_has_a_public_domain(tmp_path, variables, contact):
    code = "from django.conf import settings; print(settings.PUSH_CONTACT)"
    assert Site(tmp_path, **variables).python(code) == f"mailto:{contact}"


def test_a_site_on_sqlite_never_loads_the_postgresql_driver(tmp_path):
    code = "import sys, config.asgi, config.urls; print('psycopg' in sys.modules)"
    assert Site(tmp_path).python(code) == "False"
