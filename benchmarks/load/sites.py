"""Scratch sites, each with a process that has Django set up on its data."""

import os
import subprocess
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from multiprocessing import get_context
from pathlib import Path
from time import monotonic
from types import SimpleNamespace

import django
import psutil
from django.utils.module_loading import import_string

from tests.services.databases import own_services
from tests.site import ROOT, Site


class StagedSite(Site):
    def __init__(self, folder, **environment):
        super().__init__(folder, DJANGO_SETTINGS_MODULE="benchmarks.load.settings", **environment)
        self.backstage = ProcessPoolExecutor(1, get_context("spawn"), _set_up, [self.environment])

    def stage(self, function, *arguments):
        """Call a function of stage.py."""
        return self.backstage.submit(_call, function, *arguments).result()

    def twin(self):
        """A second web process of the same site."""
        return Site(self.folder / "twin", **self.environment)

    @contextmanager
    def cpu_use(self):
        """Afterwards it holds the web process's CPU `seconds`, and their `share` of the time."""
        process, use = psutil.Process(self.process.pid), SimpleNamespace()
        before, started = sum(process.cpu_times()[:2]), monotonic()
        yield use
        use.seconds = sum(process.cpu_times()[:2]) - before
        use.share = use.seconds / (monotonic() - started)

    @contextmanager
    def heavy_worker(self):
        command = ["nice", sys.executable, "-m", "celery", "--app", "config", "--quiet", "worker"]
        options = ["--queues", "heavy", "--concurrency", "1"]
        with subprocess.Popen([*command, *options], env=self.environment, cwd=ROOT) as worker:
            try:
                yield
            finally:
                worker.kill()


@contextmanager
def scratch_site(*, embedded=False):
    """Not yet serving."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        site = StagedSite(folder, **({} if embedded else stack.enter_context(own_services())))
        stack.enter_context(site.backstage)
        yield site


def both_sites():
    """Serving, each with its label. ONLY=embedded or ONLY=services leaves the other out."""
    for label in ("embedded", "services"):
        if os.environ.get("ONLY", label) == label:
            with scratch_site(embedded=label == "embedded") as site, site:
                yield label.capitalize(), site
                assert not (errors := site.new_errors()), errors


def _set_up(environment):
    os.environ.clear()
    os.environ.update(environment)
    django.setup()


def _call(function, *arguments):
    return import_string(f"benchmarks.load.stage.{function}")(*arguments)
