import errno

import pytest
from channels.testing import WebsocketCommunicator
from django.db import OperationalError, connection

from config.asgi import application
from tests.support.matches import account

AWAY = OperationalError("terminating connection\nCONTEXT: UPDATE SET state = 'PLANTED'")


def fail(*_):
    raise AWAY


@pytest.fixture
def ask(client, db):
    """Logged in, so that even the middleware needs the database."""
    client.force_login(account("Ada"))
    client.raise_request_exception = False

    def ask(path, failing=fail, **headers):
        with connection.execute_wrapper(failing):
            return client.get(path, headers=headers)

    return ask


@pytest.mark.parametrize("path", ["/api/v1/players/Ada", "/"])
def test_a_script_is_asked_to_try_again_and_the_log_quotes_no_statement(ask, path, caplog):
    response = ask(path)
    assert (response.status_code, response.json()["code"]) == (503, "unavailable")
    assert response["Retry-After"]
    assert "terminating connection" in caplog.text
    assert "PLANTED" not in caplog.text


def test_a_browser_gets_a_page_in_its_language(ask):
    response = ask("/", accept="text/html", accept_language="de")
    assert response.status_code == 503
    assert "Gleich wieder da" in response.text


def test_any_other_fault_is_still_a_crash(ask, caplog):
    assert ask("/", lambda *_: 1 / 0).status_code == 500
    assert "Traceback" in caplog.text


async def test_a_socket_is_refused_with_503(transactional_db, monkeypatch):
    monkeypatch.setattr("games.api.tokens.owner_of", fail)
    socket = WebsocketCommunicator(application, "/ws/matches/a", [(b"authorization", b"Bearer a")])
    socket.scope["extensions"] = {"websocket.http.response": {}}
    await socket.send_input({"type": "websocket.connect"})
    assert (await socket.receive_output(30))["status"] == 503


def test_a_post_whose_session_finds_no_room_says_so(client, db):
    def full(execute, sql, *rest):
        if sql.startswith('UPDATE "django_session"'):
            raise OperationalError from OSError(errno.ENOSPC, "No space left on device")
        return execute(sql, *rest)

    client.force_login(account("Ada"))
    client.raise_request_exception = False
    with connection.execute_wrapper(full):
        response = client.post("/notices/push/off/")
    assert response.status_code == 503
    assert "disk is full" in response.json()["message"]
