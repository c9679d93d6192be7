"""A real `serve` process on a scratch data folder."""

import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import textwrap
import time
import urllib.error
import urllib.request
from contextlib import contextmanager
from pathlib import Path

import psutil
from filelock import FileLock

ROOT = Path(__file__).resolve().parent.parent
MANAGE = [sys.executable, str(ROOT / "manage.py")]
DATABASE = "riddlestack.sqlite3"
# The test run's own settings, which a site must not inherit.
NOT_INHERITED = {"DJANGO_SETTINGS_MODULE", "DATABASE_URL", "REDIS_URL", "PYTHONPATH"}
TROUBLE = re.compile(r'"level": "(ERROR|CRITICAL)"|Traceback \(most recent call last\)')


def wait_until(condition, seconds=60):
    """The condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting after {seconds} s."
        time.sleep(0.05)
    return value


def has_ended(process):
    """Whether a psutil process is over, even if nobody has collected its exit status."""
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@contextmanager
def closed_port():
    """A loopback port that is ours, and on which nothing listens."""
    with socket.socket() as holder:
        holder.bind(("127.0.0.1", 0))
        yield holder.getsockname()[1]


def assert_refused(finished, cause):
    """A command failed, naming the cause, without a traceback."""
    assert finished.returncode != 0
    assert cause in finished.stderr
    assert "Traceback" not in finished.stderr
    assert finished.stdout == ""


class Site:
    """Embedded, unless `environment` names services. `with site:` serves it on a free port."""

    def __init__(self, folder, *options, program=MANAGE, **environment):
        folder.mkdir(parents=True, exist_ok=True)
        self.folder = folder
        self.data_dir = folder / "data"
        self.options = options
        self.program = program
        inherited = {name: os.environ[name] for name in os.environ.keys() - NOT_INHERITED}
        self.environment = inherited | {"RIDDLESTACK_DATA": str(self.data_dir)} | environment
        self.url = None  # Without a closing slash.
        self.process = None
        self._log_checked = 0

    def __enter__(self):
        self._log_checked = 0
        with (self.folder / "out").open("w") as out, (self.folder / "log").open("w") as log:
            self.process = subprocess.Popen(
                [*self.program, "serve", "--port", "0", *self.options],
                env=self.environment,
                cwd=self.folder,
                stdout=out,
                stderr=log,
            )
        try:
            self.url = wait_until(self._address, seconds=120)
        except BaseException:
            self.process.kill()
            self.process.wait()
            raise
        return self

    def __exit__(self, *_):
        self.stop()

    def _address(self):
        assert self.process.poll() is None, f"serve ended early:\n{self.log}"
        found = re.search(r"ready at (\S+)/\n(?s:.*)Ctrl-C", self.output)
        return found and found[1]

    def stop(self, how=signal.SIGTERM):
        """Returns the exit status."""
        self.process.send_signal(how)
        try:
            return self.process.wait(timeout=30)
        finally:
            self.process.kill()

    @property
    def output(self):
        return (self.folder / "out").read_text()

    @property
    def log(self):
        return (self.folder / "log").read_text()

    def new_errors(self):
        """The log since the last call if it holds an error, else ""."""
        news = self.log[self._log_checked :]
        self._log_checked += len(news)
        return news if TROUBLE.search(news) else ""

    def run(self, *arguments):
        """Run a command on the site's data, and return the finished process."""
        return subprocess.run(
            [*self.program, *map(str, arguments)],
            env=self.environment,
            cwd=self.folder,
            capture_output=True,
            text=True,
            timeout=600,  # It may wait for a low-priority child, while tests use every core.
            check=False,
        )

    def manage(self, *arguments):
        """Run a command that must succeed, and return its output."""
        finished = self.run(*arguments)
        assert finished.returncode == 0, finished.stderr
        return finished.stdout

    def python(self, code):
        """Run code with Django set up on the site's data, and return what it prints."""
        return self.manage("shell", "--no-imports", "-c", textwrap.dedent(code)).strip()

    def get(self, path, **headers):
        """The response, whatever its status, with its body as `.text`."""
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        try:
            response = opener.open(urllib.request.Request(self.url + path, None, headers), None, 60)
        except urllib.error.HTTPError as error:
            response = error
        with response:
            response.text = response.read().decode(errors="replace")
        return response


class PreparedSite(Site):
    """Starts migrated and with its dictionaries unpacked, and stocks no puzzles ahead.

    A test about the first start, the cache or the stock needs a plain `Site`.
    """

    def __init__(self, folder, *options, **arguments):
        arguments.setdefault("DJANGO_SETTINGS_MODULE", "tests.prepared_settings")
        super().__init__(folder, *options, **arguments)
        template = prepared_data_folder()
        self.data_dir.mkdir(mode=0o700)
        # Links are safe, since a cached file is replaced and never rewritten.
        shutil.copytree(template / "cache", self.data_dir / "cache", copy_function=os.link)
        if "DATABASE_URL" not in self.environment:
            shutil.copy(template / DATABASE, self.data_dir)

    def deal_for(self, test):
        """From now on the deals depend on this name alone. See same_deals.py."""
        (self.folder / "next-test").write_text(test)
        (self.folder / "next-test").replace(self.folder / "test")


def prepared_data_folder():
    """Made once a run, by the first worker that asks."""
    site = Site(Path(os.environ["RIDDLESTACK_TEST_ROOT"]) / "prepared")
    done = site.folder / "done"
    with FileLock(site.folder / "lock"):
        if not done.exists():
            site.python("""
                from django.db import connection
                from games.dictionaries.editions import base_dictionary
                from games.management.database import migrate
                from games.words.languages import LANGUAGES

                migrate()
                for language in LANGUAGES:
                    base_dictionary(language)
                connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")
            """)
            done.touch()
    return site.data_dir
