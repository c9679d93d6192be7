import signal
import socket
import sys
from argparse import ArgumentParser, ArgumentTypeError
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand
from django.db import connections

from accounts.models import User
from config.celery import app
from config.http import static_files
from config.runtime import addresses, storage
from config.runtime.embedded_workers import workers_and_beat
from config.runtime.web_server import WebServer
from games.dictionaries.editions import base_dictionary
from games.kit.child_process import heavy_work_in_child
from games.management.database import migrate
from games.matches.clocks.outages import keep_pulse
from games.notices.delivery import origin
from games.words.cache import release_pages
from games.words.languages import LANGUAGES
from puzzles.supply.stock import ensure_today


def port_number(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise ArgumentTypeError(f"{text!r} is not a port number from 0 to 65535")
    return int(text)


class Command(BaseCommand):
    help = "Migrate, make today's puzzles and serve. Without REDIS_URL, also run worker and beat."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--host", default="127.0.0.1", help="0.0.0.0 opens the site to your network."
        )
        parser.add_argument(
            "--port", default=8000, type=port_number, help="Default 8000; 0 picks a free one."
        )

    def handle(self, *args: str, host: str, port: int, **options: Any) -> None:
        # uvicorn takes these over while it runs, and passes them on when it has finished.
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, lambda *_: sys.exit())

        with ExitStack() as running:
            if settings.EMBEDDED:
                running.enter_context(storage.sole_use_of_data_folder())
            else:
                storage.check_redis()
            listener = running.enter_context(addresses.listen(host, port))
            if not settings.SITE_URL:
                settings.ALLOWED_HOSTS += [host, *addresses.own_names(listener)]
                origin.remember(addresses.link_origin(listener, origin.remembered()))

            with storage.explaining_faults():
                with ThreadPoolExecutor(1) as other_core:
                    unpacking = other_core.map(base_dictionary, LANGUAGES)
                    migrate()
                    list(unpacking)
                if not settings.DEBUG:
                    static_files.publish()
                ensure_today()
                keep_pulse()  # From now on, /healthz notices if no sweep keeps it.
                has_owner = User.objects.filter(is_superuser=True).exists()
            release_pages()
            connections.close_all()
            running.enter_context(storage.sqlite_kept_open())

            child = running.enter_context(heavy_work_in_child())
            if settings.EMBEDDED:
                running.enter_context(workers_and_beat(app))
                running.callback(child.stop)  # First, or the workers would wait for its jobs.
            WebServer(on_ready=lambda: self._announce(listener, has_owner)).run([listener])

    def _announce(self, listener: socket.socket, has_owner: bool) -> None:
        port = listener.getsockname()[1]
        first, *others = (f"http://{one}:{port}/" for one in addresses.own_addresses(listener))
        self.stdout.write(f"Riddlestack is ready at {first}")
        if settings.SITE_URL:
            self.stdout.write(f"Its public address is {settings.SITE_URL}/")
        elif others:
            self.stdout.write(f"On your network: {' or '.join(others)}")
        if not has_owner:
            self.stdout.write("To become its owner, run `riddlestack createsuperuser` beside it.")
        self.stdout.write(f"The data folder is {settings.DATA_DIR}. Stop with Ctrl-C.")
        self.stdout.flush()
