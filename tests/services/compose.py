"""The services of docker/compose.yaml, started as plain processes.

Commands, variables and health checks are the file's own. Only addresses and paths are replaced.
"""

import json
import os
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from tests.site import MANAGE, ROOT, Site, closed_port, wait_until

DOCKER = ROOT / "docker"
PATH = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"


def require(*programs):
    if missing := [name for name in programs if not shutil.which(name)]:
        pytest.skip(f"needs {' and '.join(missing)} on PATH")


def read_compose_file(**variables):
    """The finished `docker-compose config`, blind to any .env file."""
    require("docker-compose")
    options = ["--file", DOCKER / "compose.yaml", "--env-file", os.devnull]
    return subprocess.run(
        ["docker-compose", *options, "config", "--format", "json"],
        env={"PATH": PATH} | variables,
        capture_output=True,
        text=True,
        check=False,
    )


def services_for(site_url):
    finished = read_compose_file(SITE_URL=site_url, POSTGRES_PASSWORD="planted/pass@word")
    assert finished.returncode == 0, finished.stderr
    return json.loads(finished.stdout)["services"]


class Deployment:
    """`with deployment:` starts web. `start` adds another service until the block ends."""

    def __init__(self, folder, stand_ins):
        require("caddy", "wget")
        with closed_port() as https, closed_port() as http, closed_port() as health:
            self.ports = {"https": https, "http": http, "health": health}
        self.url = f"https://localhost:{https}"
        self.folder, self.stand_ins = folder, stand_ins
        self.services = services_for(f"{self.url}/")  # As copied from a browser.
        program, serve, *options = self.services["web"]["command"]
        assert (program, serve) == ("riddlestack", "serve")
        command = [program] if shutil.which(program, path=PATH) else MANAGE
        on_loopback = [*options, "--host", "127.0.0.1", "--port", "0"]
        self.web = Site(folder, *on_loopback, program=command, **self._environment("web"))
        self._running = ExitStack()

    def __enter__(self):
        self._running.enter_context(self.web)
        return self

    def __exit__(self, *_):
        self._running.close()

    def start(self, name):
        process = self._running.enter_context(self._process(name))
        wait_until(lambda: process.poll() is not None or self.is_healthy(name), seconds=120)
        assert process.poll() is None, f"{name} ended early:\n{self.log(name)}"

    def is_healthy(self, name):
        kind, *words = self.services[name]["healthcheck"]["test"]
        command = ["sh", "-c", *words] if kind == "CMD-SHELL" else words
        return not subprocess.run(
            [self._local(word) for word in command],
            env=self._environment(name),
            capture_output=True,
            check=False,
        ).returncode

    def log(self, name):
        return (self.folder / f"{name}.log").read_text()

    @property
    def root_certificate(self):
        return self.folder / "caddy/pki/authorities/local/root.crt"

    @contextmanager
    def _process(self, name):
        if name == "proxy":
            self._write_caddyfile()
        command = [self._local(word) for word in self.services[name]["command"]]
        with (self.folder / f"{name}.log").open("w") as log:
            process = subprocess.Popen(
                command, env=self._environment(name), cwd=self.folder, stdout=log, stderr=log
            )
        try:
            yield process
        finally:
            process.kill()
            process.wait()

    def _environment(self, name):
        own = {"PATH": PATH, "PYTHONPATH": str(ROOT), "RIDDLESTACK_DATA": str(self.folder / "data")}
        own |= dict.fromkeys(["XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(self.folder))
        environment = self.services[name]["environment"] | self.stand_ins | own
        if "RIDDLESTACK_BACKUPS" in environment:
            environment["RIDDLESTACK_BACKUPS"] = str(self.folder / "backups")
        if "RIDDLESTACK_ALIVE_FILE" in environment:
            environment["RIDDLESTACK_ALIVE_FILE"] = str(self.folder / f"{name}.alive")
        return environment

    def _local(self, text):
        web = urlsplit(self.web.url).netloc
        for theirs, ours in {
            "$$": "$",
            "127.0.0.1:8000": web,
            "web:8000": web,
            "127.0.0.1:2020": f"127.0.0.1:{self.ports['health']}",
            "/etc/caddy": str(self.folder),
        }.items():
            text = text.replace(theirs, ours)
        return text

    def _write_caddyfile(self):
        on_loopback = f"{{\n\tdefault_bind 127.0.0.1\n\thttp_port {self.ports['http']}\n"
        text = (DOCKER / "Caddyfile").read_text().replace("{\n", on_loopback, 1)
        (self.folder / "Caddyfile").write_text(self._local(text))
