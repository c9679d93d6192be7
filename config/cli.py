"""The console script."""

import sys
from importlib.metadata import version

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

from config import migrate_command


def main() -> None:
    if sys.argv[1:] in (["--version"], ["version"]):  # Django would print its own version.
        sys.stdout.write(f"{version('riddlestack')}\n")
        return
    try:
        # Django would put off a faulty setting until it surfaces as a traceback.
        _ = settings.INSTALLED_APPS
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    if sys.argv[1:2] == ["migrate"]:
        django.setup()
        migrate_command.Command().run_from_argv(sys.argv)
    else:
        execute_from_command_line()
