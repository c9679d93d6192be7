"""Awkward values, and a look at all data that owes nothing to the backup's code.

These run in a site's process.
"""

import json
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from types import SimpleNamespace
from unittest.mock import patch

from django.apps import apps
from django.contrib.auth import get_user
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.core.management import call_command
from django.db import connection
from django.db.models import JSONField, Value
from django.test import Client

from accounts.guests import session as guests
from accounts.models import User
from config.backups import schema
from games.dictionaries.editions import current_edition
from games.lobby import waiting_room
from games.models import Match, Seat
from games.models.edition import Amendment
from games.parties import hosting, playing


def add_awkward_values():
    first, second, *_ = Seat.objects.filter(active=False).values_list("pk", flat=True)
    Seat.objects.filter(pk=first).update(
        postponed=timedelta(days=-400, microseconds=1), plan=Value(None, JSONField())
    )
    Seat.objects.filter(pk=second).update(plan={"ß\n\u2028🙂": [0.1 + 0.2, 2**62, "null", None]})
    Amendment.objects.create(edition=current_edition("en"), step=bytes(range(256)))
    session = SessionStore()
    guests.remember_guest(session, User.objects.get(is_guest=True, nickname=""))
    session.save()
    Client().force_login(User.objects.get(username="Ada"))
    party = hosting.create(User.objects.get(username="Ada"), "de", {}).party
    playing.join(party, User.objects.get(is_guest=True, nickname=""))
    User.objects.create_user("Gone").delete()


def describe():
    """Prints every row, who each session is, and the id that the next player would get."""
    found = {
        model._meta.db_table: [
            [_exactly(value) for value in row] for row in model._base_manager.values_list()
        ]
        for model in apps.get_models(include_auto_created=True)
    }
    assert set(connection.introspection.table_names()) == {*found, "django_migrations"}
    found = {table: sorted(rows) for table, rows in found.items()}
    found["without a plan"] = Seat.objects.filter(plan__isnull=True).count()
    found["sessions"] = sorted(map(_visitor, Session.objects.values_list("pk", flat=True)))
    print(json.dumps(found))  # noqa: T201


def _exactly(value):
    if isinstance(value, dict | list):
        return json.dumps(value, sort_keys=True)
    return repr(bytes(value) if isinstance(value, memoryview) else value)


def _visitor(key):
    session = SessionStore(key)
    user = guests.guest_in(session) or get_user(SimpleNamespace(session=session))
    return "guest" if getattr(user, "is_guest", False) else str(user.username)


def back_up_while_a_match_is_made(path):
    """Another connection writes after the first table is read, and must not have to wait."""
    real, made = schema.last_id, []

    def write():
        host = User.objects.create_user("Latecomer")
        made.append(waiting_room.create(host, waiting_room.Setup("duel", "en", 2)))
        connection.close()

    def interrupted(model):
        if not made:
            with ThreadPoolExecutor() as thread:
                thread.submit(write).result()
        return real(model)

    with patch.object(schema, "last_id", interrupted):
        call_command("backup", path)
    assert Match.objects.filter(pk=made[0].pk).exists()
