import os
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError

from config.backups.restoring import restore
from config.runtime.storage import sole_use_of_data_folder
from games.management.database import migrate


class Command(BaseCommand):
    help = "Fill a stopped, empty site from a backup of this release or an earlier one."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path)

    def handle(self, *args: str, file: Path, **options: Any) -> None:
        with sole_use_of_data_folder():
            try:
                header = restore(file)
            except (DatabaseError, OSError) as error:
                cause = str(error).partition("\n")[0]
                raise CommandError(f"Cannot restore {file}: {cause}") from None
            migrate(back_up=False)  # The file itself is the way back.
        self.stdout.write(f"Restored the site as it was at {header.made_at}.")
        if os.environ.get("SECRET_KEY") and settings.SECRET_KEY not in header.secret_keys[:1]:
            self.stderr.write(
                "SECRET_KEY is not the key of the backup. Sessions stay valid on every server "
                f"whose data folder has a copy of {settings.DATA_DIR / 'earlier-secret-keys'}."
            )
