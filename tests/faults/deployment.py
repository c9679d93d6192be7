"""A whole site, in its production shape or embedded, whose every part can be struck."""

import json
import sys
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from http.client import HTTPConnection, HTTPException

from tests.faults.servers import Server, free_port, private_postgres, private_redis
from tests.site import MANAGE, ROOT, PreparedSite

CELERY = [sys.executable, "-m", "celery", "--app", "config"]
WORKER = [*CELERY, "worker", "--queues", "default,heavy", "--concurrency", "4"]
SETTINGS = {"DJANGO_SETTINGS_MODULE": "tests.faults.settings"}


class Web(Server):
    def __init__(self, log_file, **popen):
        port = free_port()
        self.address = f"127.0.0.1:{port}"
        super().__init__([*MANAGE, "serve", "--port", port], log_file, **popen)

    def health(self):
        connection = HTTPConnection(self.address, timeout=30)
        with suppress(OSError, HTTPException):
            connection.request("GET", "/healthz", headers={"Connection": "close"})
            with connection.getresponse() as response:
                return json.load(response)["status"]


@dataclass
class Deployment:
    site: PreparedSite
    webs: list
    workers: list = field(default_factory=list)
    beats: list = field(default_factory=list)
    postgres: Server | None = None
    redis: Server | None = None

    @property
    def own_processes(self):
        return [*self.webs, *self.workers, *self.beats]

    def wait_until_all_work(self):
        """Each one, since its twin would cover for a process that never came back."""
        for web in self.webs:
            web.wait_for(lambda web=web: web.health() == "ok")
        for beat in self.beats:
            beat.wait_to_log("sweep_deadlines sent")
        for worker in self.workers:
            worker.wait_to_log("succeeded")

    def new_tokens(self, count):
        return self.site.python(f"""
            from accounts.models import User
            from games.api import tokens
            for number in range({count}):
                print(tokens.issue(User.objects.create_user(f"player{{number}}"), "faults"))
        """).split()


@contextmanager
def production(folder):
    with ExitStack() as running:
        redis = running.enter_context(private_redis(folder))
        postgres = running.enter_context(private_postgres(folder))
        site = PreparedSite(folder, DATABASE_URL=postgres.url, REDIS_URL=redis.url, **SETTINGS)
        popen = {"env": site.environment, "cwd": ROOT}

        def two(name, kind, *command):
            servers = (kind(*command, folder / f"{name}{n}.log", **popen) for n in (1, 2))
            return [running.enter_context(server) for server in servers]

        webs = two("web", Web)
        webs[0].wait_for(webs[0].health)  # It has migrated.
        workers, beats = two("worker", Server, WORKER), two("beat", Server, [*CELERY, "beat"])
        yield Deployment(site, webs, workers, beats, postgres, redis)


@contextmanager
def embedded(folder):
    site = PreparedSite(folder, **SETTINGS)
    with Web(folder / "web.log", env=site.environment, cwd=ROOT) as web:
        web.wait_for(web.health)
        yield Deployment(site, [web])
