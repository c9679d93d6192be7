"""Processes that a test starts on loopback, and may therefore kill."""

import os
import pwd
import random
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import psycopg
import pytest
from redis import Redis, RedisError

from tests.site import has_ended, wait_until

PATIENCE = 180
# Below those that the system hands out, or a client could take one while its server is down.
_PORTS = iter(random.sample(range(20000, 32000), 1000))


def free_port():
    for port in _PORTS:
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise AssertionError("No port is free.")


def program(name):
    debian = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
    return (debian and debian[-1]) or shutil.which(name) or pytest.skip(f"needs {name} on PATH")


class Server:
    """`with server:` starts it, and kills it with its children. Restarts share the log."""

    def __init__(self, command, log_file, **popen):
        self.command = [str(word) for word in command]
        self.log_file = log_file
        self.popen = popen
        self.process = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    def start(self):
        with self.log_file.open("a") as log:
            self.process = subprocess.Popen(self.command, stdout=log, stderr=log, **self.popen)

    def kill(self):
        if self.process.poll() is not None:
            return
        self.freeze()  # So that it starts no further child.
        children = psutil.Process(self.process.pid).children(recursive=True)
        for process in (self.process, *children):
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self.process.wait()
        wait_until(lambda: all(map(has_ended, children)))

    def freeze(self):
        self.process.send_signal(signal.SIGSTOP)

    def thaw(self):
        self.process.send_signal(signal.SIGCONT)

    @property
    def log(self):
        return self.log_file.read_text(errors="replace")

    def wait_for(self, condition):
        def holds():
            assert self.process.poll() is None, f"{self.log_file} ends:\n{self.log[-3000:]}"
            return condition()

        try:
            wait_until(holds, PATIENCE)
        except AssertionError as error:
            error.add_note(f"Waiting for {self.log_file}")
            raise

    def wait_to_log(self, text):
        """From now on."""
        start = len(self.log)
        self.wait_for(lambda: text in self.log[start:])


class PrivateRedis(Server):
    def __init__(self, folder):
        # With a password of its own, no command can reach another server by mistake.
        port, self.password = free_port(), secrets.token_hex(8)
        self.url = f"redis://:{self.password}@127.0.0.1:{port}/0"
        options = ["--bind", "127.0.0.1", "--port", port, "--requirepass", self.password]
        command = [program("redis-server"), *options, "--save", ""]
        super().__init__(command, folder / "redis.log", cwd=folder)

    def answers(self):
        with suppress(RedisError), Redis.from_url(self.url) as redis:
            return redis.ping()

    def channels(self):
        with suppress(RedisError), Redis.from_url(self.url, decode_responses=True) as redis:
            return set(redis.pubsub_channels())

    def flush(self):
        with Redis.from_url(self.url) as redis:
            redis.flushall()


class PrivatePostgres(Server):
    def __init__(self, folder, data, **owner):
        port, user = free_port(), f"faults_{secrets.token_hex(8)}"
        self.url = f"postgres://{user}@127.0.0.1:{port}/postgres"
        setup = ["--auth=trust", f"--username={user}", "--encoding=UTF8", "--no-locale"]
        initdb = [program("initdb"), *setup, "--no-sync", data]
        subprocess.run(initdb, cwd=data, check=True, capture_output=True, **owner)
        command = [program("postgres"), "-D", data, "-h", "127.0.0.1", "-p", port, "-k", ""]
        super().__init__(command, folder / "postgres.log", cwd=data, **owner)

    def __exit__(self, *_):
        try:
            self.crash()  # Unlike a kill, this gives the shared memory back.
        finally:
            self.kill()

    def answers(self):
        with suppress(psycopg.OperationalError), psycopg.connect(self.url, connect_timeout=5):
            return True

    def crash(self):
        """No checkpoint is written, so the next start has to recover from the log."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait(PATIENCE)


@contextmanager
def private_redis(folder):
    with PrivateRedis(folder) as server:
        server.wait_for(server.answers)
        yield server


@contextmanager
def private_postgres(folder):
    # Not in `folder`: PostgreSQL refuses to run as root, and others cannot enter root's.
    with tempfile.TemporaryDirectory(prefix="riddlestack-postgres-") as data:
        owner = {}
        if os.geteuid() == 0:
            nobody = pwd.getpwnam("nobody")
            owner = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
            os.chown(data, nobody.pw_uid, nobody.pw_gid)
        with PrivatePostgres(folder, data, **owner) as server:
            server.wait_for(server.answers)
            yield server
