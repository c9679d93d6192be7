"""The console script."""

import sys
from importlib.metadata import version

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, execute_from_command_line
from django.db import DatabaseError

from games.management.database import about_to_migrate, turn_to_migrate


def main() -> None:
    if sys.argv[1:] in (["--version"], ["version"]):  # Django would print its own version.
        sys.stdout.write(f"{version('riddlestack')}\n")
        return
    try:
        # Django would put off a faulty setting until it surfaces as a traceback.
        _ = settings.INSTALLED_APPS
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    if sys.argv[1:2] == ["migrate"] and {"--plan", "--check", "--help", "-h"}.isdisjoint(sys.argv):
        _back_up()
    execute_from_command_line()


def _back_up() -> None:
    """Django's own `migrate` leaves a way back, as the site's commands do."""
    django.setup()
    try:
        with turn_to_migrate():
            about_to_migrate.send(None)
    except (CommandError, DatabaseError) as error:
        sys.exit(f"CommandError: {error}")
