import signal
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError

from config.backups.saving import save
from config.runtime.data_folder import is_vital


class Command(BaseCommand):
    help = "Write all stored data and the secret key to FILE. The site may keep running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path)

    def handle(self, *args: str, file: Path, **options: Any) -> None:
        # Unwinding removes the half-written draft.
        signal.signal(signal.SIGTERM, lambda *_: sys.exit("Stopped. No backup was written."))
        try:
            target = file.resolve()
            if target.exists() and not target.is_file():
                raise CommandError(f"Cannot write {file}: it is not a plain file.")
            if is_vital(target, settings.DATA_DIR):
                raise CommandError(f"Cannot write {file}: the site needs that file itself.")
            count = save(target)
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from None
        except DatabaseError as error:
            raise CommandError(f"Cannot read the database: {error}") from None
        self.stdout.write(f"Saved {count} rows to {file}. It holds secrets: keep it private.")
