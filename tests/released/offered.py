"""What a release offers to other programs. `python -m tests.released.offered` prints it."""

import json
import os
import sys

import django
from django.core.management import get_commands, load_command_class
from django.urls import get_resolver

APPS = ("accounts", "config", "games", "puzzles")


def routes(patterns, prefix=""):
    for one in patterns:
        route = prefix + str(one.pattern)
        yield from routes(one.url_patterns, route) if hasattr(one, "url_patterns") else [route]


def commands():
    for name, app in get_commands().items():
        if app in APPS:
            for action in load_command_class(app, name).create_parser("", name)._actions:
                yield from (f"{name} {flag}" for flag in action.option_strings or [action.dest])


def offered():
    from config import celery_app  # noqa: PLC0415 - needs Django set up
    from games.routing import websocket_urlpatterns  # noqa: PLC0415

    celery_app.loader.import_default_modules()
    return {
        "routes": sorted({*routes(get_resolver().url_patterns), *routes(websocket_urlpatterns)}),
        "commands": sorted(commands()),
        "tasks": sorted(name for name in celery_app.tasks if name.startswith(APPS)),
        "models": sorted(
            model._meta.label
            for model in django.apps.apps.get_models()
            if model._meta.app_label in APPS
        ),
    }


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    json.dump(offered(), sys.stdout, indent=1)
