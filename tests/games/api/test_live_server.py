"""The API and its limits, against a real server."""

import http.client
import json
import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from games.api.socket_gate import MAX_FOR_A_PLAYER, MAX_MESSAGES
from tests.site import ROOT, PreparedSite, wait_until

DIRECT = os.environ | {"no_proxy": "*", "NO_PROXY": "*"}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with PreparedSite(tmp_path_factory.mktemp("api")) as running:
        yield running


@pytest.fixture(scope="module")
def unused_tokens(site):
    """Of separate accounts, so that no test uses up another's limits."""
    return site.python("""
        from django.core.management import call_command
        for letter in "abcdefgh":
            call_command("create_token", f"client-{letter}", "--create")
    """).split()


@pytest.fixture
def token(site, unused_tokens):
    yield unused_tokens.pop()
    assert not site.new_errors()


def post(site, token, path, body, **options):
    connection = http.client.HTTPConnection(urlsplit(site.url).netloc, timeout=30)
    connection.request("POST", f"/api/v1/{path}", body, bearer(token), **options)
    with connection.getresponse() as answer:
        return answer.status, json.load(answer)


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def socket_opener(site, token):
    _, match = post(site, token, "matches", json.dumps({"mode": "duel", "seats": 2}))
    url = f"{site.url.replace('http', 'ws')}/ws/matches/{match['id']}"
    return lambda secret=token: connect(url, additional_headers=bearer(secret), proxy=None)


def test_the_example_client_plays_a_whole_match(site, token):
    client = [sys.executable, ROOT / "docs/example_client.py", site.url, token]
    output = subprocess.check_output(client, env=DIRECT, text=True, timeout=120)
    assert output.startswith("finished with minus points")


def test_a_socket_takes_a_valid_token_and_no_other(site, token):
    open_socket = socket_opener(site, token)
    with open_socket() as socket:
        assert set(json.loads(socket.recv(10))) == {"match", "seq"}
    with pytest.raises(InvalidStatus, match="401"):
        open_socket("wrong")


def test_one_socket_too_many_gets_429(site, token):
    open_socket = socket_opener(site, token)
    with ExitStack() as sockets:
        for _ in range(MAX_FOR_A_PLAYER):
            sockets.enter_context(open_socket())
        with pytest.raises(InvalidStatus, match="429"):
            open_socket()


@pytest.mark.parametrize(
    ("messages", "code"), [(["hi"] * (MAX_MESSAGES + 1), 1008), (["x" * 5000], 1009)], ids="ab"
)
def test_a_socket_that_chatters_is_closed(site, token, messages, code):
    with socket_opener(site, token)() as socket:
        socket.recv(10)
        for message in messages:
            socket.send(message)
        with pytest.raises(ConnectionClosed) as closed:
            wait_until(lambda: not socket.recv(10))  # A heartbeat may come first.
    assert closed.value.rcvd.code == code


def test_a_large_body_gets_413_whether_declared_or_chunked(site, token):
    body = b" " * 70_000
    for sent in (body, iter([body[:40_000], body[40_000:]])):
        status, answer = post(site, token, "matches", sent)
        assert (status, answer["code"]) == (413, "too_large")


def test_schemathesis_finds_no_server_error(site, token, tmp_path):
    run = subprocess.run(
        [
            *(Path(sys.executable).with_name("schemathesis"), "run"),
            *(f"{site.url}/api/v1/openapi.json", "--header", f"Authorization: Bearer {token}"),
            *("--checks", "not_a_server_error,response_schema_conformance"),
            *("--seed", "1", "--max-examples", "15", "--rate-limit", "25/s"),
            *("--phases", "examples,fuzzing,stateful", "--suppress-health-check", "all"),
        ],
        env=DIRECT,
        cwd=tmp_path,
        capture_output=True,
        text=True,
        timeout=400,
        check=False,
    )
    assert run.returncode == 0, run.stdout[-4000:]
