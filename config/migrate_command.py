"""Django's own `migrate`, which leaves a way back as the site's commands do.

It is not among the management commands, since those and the tests call the plain one.
"""

from typing import Any

from django.core.management import CommandError
from django.core.management.commands import migrate
from django.db import DatabaseError

from games.management.database import about_to_migrate, turn_to_migrate


class Command(migrate.Command):
    def execute(self, *args: Any, **options: Any) -> None:
        try:
            with turn_to_migrate():
                if not (options["plan"] or options["check_unapplied"]):
                    about_to_migrate.send(None)
                super().execute(*args, **options)
        except DatabaseError as error:
            raise CommandError(f"Cannot migrate the database: {error}") from error
