"""The files in deploy/. Only addresses and paths are replaced."""

import asyncio
import configparser
import json
import shlex
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit

from tests.services.compose import PATH, require
from tests.services.test_compose import fetch, first_message
from tests.site import ROOT, PreparedSite, closed_port, wait_until

DEPLOY = ROOT / "deploy"
INSTALLED, HERE = "/opt/riddlestack/bin", str(Path(sys.executable).parent)
UNIT = (DEPLOY / "riddlestack.service").read_text().replace(INSTALLED, HERE)


def complaints_about(unit, folder):
    """systemd-analyze passes a misspelled setting, with no more than a remark."""
    require("systemd-analyze")
    (path := folder / "riddlestack.service").write_text(unit)
    done = subprocess.run(
        ["systemd-analyze", "verify", path], capture_output=True, text=True, check=False
    )
    return [line for line in done.stderr.splitlines() if "riddlestack" in line] or done.returncode


def test_systemd_finds_no_fault_in_the_unit(tmp_path):
    assert not complaints_about(UNIT, tmp_path)
    assert complaints_about(UNIT.replace("Restart=", "Restort="), tmp_path)


def test_the_unit_serves_through_the_caddyfile(tmp_path):
    require("caddy")
    unit = configparser.ConfigParser()
    unit.read_string(UNIT)
    program, serve, option, port = shlex.split(unit["Service"]["ExecStart"])
    assert (serve, option) == ("serve", "--port")
    with closed_port() as https, closed_port() as http:
        host = f"localhost:{https}"
    text = (DEPLOY / "riddlestack.env").read_text().replace("games.example.org", host)
    variables = dict(line.split("=", 1) for line in shlex.split(text, comments=True))
    variables |= {"RIDDLESTACK_DATA": str(tmp_path / "data"), "PYTHONPATH": str(ROOT)}
    proxy = SimpleNamespace(
        url=f"https://{host}",
        ports={"https": https},
        root_certificate=tmp_path / "caddy/pki/authorities/local/root.crt",
    )

    with PreparedSite(tmp_path, program=[program], **variables) as site:
        on_loopback = f"admin off\nskip_install_trust\ndefault_bind 127.0.0.1\nhttp_port {http}\n"
        caddyfile = (DEPLOY / "Caddyfile").read_text().replace("{\n", "{\n" + on_loopback, 1)
        caddyfile = caddyfile.replace(f"127.0.0.1:{port}", urlsplit(site.url).netloc)
        with caddy(caddyfile.replace("games.example.org", host), tmp_path):
            page = wait_until(lambda: answer_of(proxy))
            assert (page.status, "Strict-Transport-Security" in page.headers) == (200, True)
            lobby = asyncio.run(first_message(proxy, f"wss://{host}/ws/lobby"))
            assert "seq" in json.loads(lobby)

            # Another process changes the settings, and the running site obeys at once.
            printed = site.manage("site_settings", "--name", "Lesekreis", "--members-only", "on")
            assert json.loads(printed)["members_only"] is True
            assert fetch(proxy, "/").headers["Location"].startswith("/accounts/login/")
            assert "Privacy · Lesekreis" in fetch(proxy, "/privacy/").text
    assert site.log == ""
    assert (site.data_dir / "riddlestack.sqlite3").exists()


def answer_of(proxy):
    with suppress(OSError):  # Until Caddy has made its certificate.
        return fetch(proxy, "/")


@contextmanager
def caddy(caddyfile, folder):
    (folder / "Caddyfile").write_text(caddyfile)
    own = {"PATH": PATH} | dict.fromkeys(["XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(folder))
    with (folder / "caddy.log").open("w") as log:
        process = subprocess.Popen(["caddy", "run"], cwd=folder, env=own, stdout=log, stderr=log)
    try:
        yield
    finally:
        process.kill()
        process.wait()
