import io
import json
import logging

import pytest
from django.db import DatabaseError, connection, transaction
from django.test import Client

from config.monitoring.log_formats import JsonFormatter, TextFormatter
from games.matches import sights
from tests.site import TROUBLE, Site

PLANTED = "planted-0123456789-secret"


@pytest.fixture(params=[JsonFormatter, TextFormatter])
def log(request):
    handler = logging.StreamHandler(io.StringIO())
    handler.setFormatter(request.param())
    logging.root.addHandler(handler)
    yield handler.stream
    logging.root.removeHandler(handler)


def test_a_process_logs_json_lines_without_its_keys_and_passwords(tmp_path):
    site = Site(tmp_path, SECRET_KEY=PLANTED, EMAIL_URL="smtp://me:hunter%402@localhost")
    code = (
        "import logging; from django.conf import settings as s\n"
        "try: raise KeyError(s.EMAIL_HOST_PASSWORD, s.EMAIL_URL)\n"
        "except KeyError: logging.getLogger('games').exception('One\\ntwo %s', s.SECRET_KEY)"
    )
    printed = site.run("shell", "--no-imports", "-c", code).stderr
    (entry,) = map(json.loads, printed.splitlines())
    assert (entry["level"], entry["logger"]) == ("ERROR", "games")
    assert entry["message"] == "One\ntwo [hidden]"
    assert "KeyError" in entry["traceback"]
    assert "hunter" not in printed
    assert TROUBLE.search(printed)


@pytest.mark.parametrize(
    "message",
    [
        "Referer checking failed - https://games.example.org/join/{}/ does not match",
        "Max retries exceeded with url: /push/{} (Caused by a timeout)",
        "Cannot connect to redis://:{}@cache:6379",
        "Authorization: Bearer {}",
    ],
)
def test_what_libraries_quote_is_hidden(log, message):
    logging.getLogger("library").warning(message.format(PLANTED))
    assert "[hidden]" in log.getvalue()
    assert PLANTED not in log.getvalue()


@pytest.mark.django_db
def test_a_crash_logs_neither_the_cookie_nor_the_token_of_its_request(log, monkeypatch):
    def crash(*_, **__):
        raise RuntimeError(f"{PLANTED}-cookie {PLANTED}-token")

    monkeypatch.setattr(sights, "look", crash)
    headers = {
        "Cookie": f"riddlestack_session={PLANTED}-cookie",
        "Authorization": f"Bearer {PLANTED}-token",
    }
    Client(raise_request_exception=False).get("/matches/any/", headers=headers)
    assert "RuntimeError: [hidden] [hidden]" in log.getvalue()
    assert PLANTED not in log.getvalue()


@pytest.mark.postgres
@pytest.mark.django_db
def test_the_row_that_postgresql_refuses_is_not_logged(log):
    insert = "INSERT INTO django_session (session_key) VALUES (%s)"
    with pytest.raises(DatabaseError, match=PLANTED) as refusal, transaction.atomic():
        connection.cursor().execute(insert, [PLANTED])
    logging.getLogger("games").error("Failed: %r", refusal.value, exc_info=refusal.value)
    assert "not-null" in log.getvalue()
    assert PLANTED not in log.getvalue()
