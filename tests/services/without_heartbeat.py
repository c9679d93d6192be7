"""The real settings, but sockets get no heartbeat, so all that they hear has come through Redis."""

from importlib import import_module

from django.core.signals import request_started

from tests.prepared_settings import *  # noqa: F403


def _stop_heartbeat(**_):
    import_module("games.matches.sockets.heartbeat").BEAT_SECONDS = 3600


request_started.connect(_stop_heartbeat)
