"""The production shape: the compose file's own commands, behind its own proxy, over TLS."""

import asyncio
import json
import re
import ssl
from contextlib import closing
from http.client import HTTPSConnection

import pytest
from websockets.asyncio.client import connect

from tests.services import chores
from tests.services.compose import Deployment, read_compose_file, services_for
from tests.services.databases import database_url, own_services
from tests.site import TROUBLE, Site, assert_refused

pytestmark = pytest.mark.services

VISITOR = "127.0.0.9"


@pytest.mark.parametrize("missing", ["SITE_URL", "POSTGRES_PASSWORD"])
def test_a_missing_variable_is_named_with_the_place_to_set_it(missing):
    given = {"SITE_URL": "https://games.example.org", "POSTGRES_PASSWORD": "any"}
    finished = read_compose_file(**given | {missing: ""})
    assert_refused(finished, missing)
    assert "docker/.env" in finished.stderr


def test_every_service_is_checked_and_only_the_proxy_is_public():
    services = services_for("https://games.example.org")
    assert [name for name, one in services.items() if "healthcheck" not in one] == []
    assert [name for name, one in services.items() if "ports" in one] == ["proxy"]
    assert [name for name, one in services.items() if "beat" in (one["command"] or [])] == ["beat"]


def test_backups_have_a_volume_of_their_own_or_the_owners_folder():
    given = {"SITE_URL": "https://games.example.org", "POSTGRES_PASSWORD": "any"}
    for chosen, source in (("", "backups"), ("/mnt/safe", "/mnt/safe")):
        services = json.loads(read_compose_file(**given, BACKUPS=chosen).stdout)["services"]
        for name in ("web", "worker", "heavy"):
            sources = {one["target"]: one["source"] for one in services[name]["volumes"]}
            assert sources[services[name]["environment"]["RIDDLESTACK_BACKUPS"]] == source


def test_a_database_that_does_not_exist_is_named(tmp_path):
    site = Site(tmp_path, DATABASE_URL=database_url("riddlestack_never_made"))
    assert_refused(site.run("serve", "--port", 0), "riddlestack_never_made")


def test_the_services_work_together(tmp_path):
    with own_services() as stand_ins, Deployment(tmp_path, stand_ins) as deployment:
        web = deployment.web
        assert deployment.is_healthy("web")
        assert '"redis": true' in web.get("/healthz").text
        assert not deployment.is_healthy("beat")

        for name in ("proxy", "beat", "worker"):
            deployment.start(name)
        chores.assert_deadline_is_swept(web)
        assert chores.days_in_stock(web) == 1
        deployment.start("heavy")
        chores.wait_for_stock(web)
        assert chores.days_in_stock(web) > 2

        assert_proxy_passes_everything_on(deployment)

        assert (web.stop(), web.log) == (0, "")
        assert not deployment.is_healthy("web")
        assert fetch(deployment, "/join/planted-invite/", Referer="/planted-invite").status == 502
    assert '"status":502' in deployment.log("proxy")
    assert "planted-invite" not in deployment.log("proxy")
    for name in ("beat", "worker", "heavy"):
        assert not TROUBLE.search(deployment.log(name))
        assert all(json.loads(line)["level"] for line in deployment.log(name).splitlines())
    assert not (web.data_dir / "riddlestack.sqlite3").exists()


def assert_proxy_passes_everything_on(deployment):
    session, match = deployment.web.python("""
        from django.test import Client
        from accounts.models import User
        from games.models import Match
        client = Client()
        client.force_login(User.objects.create_user("staff", is_staff=True))
        print(client.session.session_key, Match.objects.get().pk)
    """).split()
    cookie = f"riddlestack_session={session}; riddlestack_csrf={'x' * 32}"

    page = fetch(deployment, "/admin/status/", Cookie=cookie, X_Forwarded_For="203.0.113.7")
    assert "max-age" in page.headers["Strict-Transport-Security"]
    assert f">{VISITOR}<" in page.text
    assert len(re.findall(r"s, measured \d+ s ago", page.text)) == 2

    sent = {"Cookie": cookie, "Origin": deployment.url, "X_CSRFToken": "x" * 32}
    assert fetch(deployment, "/admin/logout/", "POST", **sent).status == 200

    address = f"{deployment.url.replace('http', 'ws')}/ws/matches/{match}"
    assert json.loads(asyncio.run(first_message(deployment, address)))["match"] == match


async def first_message(deployment, address):
    """The threaded client reads and writes one TLS socket at once, and now and then hangs."""
    options = {"origin": deployment.url, "ssl": trust(deployment), "proxy": None}
    async with connect(address, open_timeout=30, **options) as socket:
        return await asyncio.wait_for(socket.recv(), 30)


def trust(deployment):
    return ssl.create_default_context(cafile=deployment.root_certificate)


def fetch(deployment, path, method="GET", **headers):
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    options = {"context": trust(deployment), "source_address": (VISITOR, 0), "timeout": 60}
    with closing(HTTPSConnection("localhost", deployment.ports["https"], **options)) as browser:
        browser.request(method, path, headers=headers)
        response = browser.getresponse()
        response.text = response.read().decode()
    return response
