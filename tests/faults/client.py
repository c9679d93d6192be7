"""An API client as the docs ask for: it repeats a request until it has a real answer."""

import json
import random
import threading
import time
from collections import Counter
from contextlib import closing
from http.client import HTTPConnection, HTTPException

from websockets.exceptions import InvalidStatus, WebSocketException
from websockets.sync.client import connect

from tests.faults.servers import PATIENCE

RETRY_SECONDS = 0.3


class Stopped(Exception):
    """The run is over."""


class Journal:
    """What the clients saw, for the audit to hold against the database."""

    def __init__(self):
        self.moves = []
        self.last_seen = []
        self.statuses = []
        self.stopped = threading.Event()

    def note_move(self, match, move, acknowledged):
        place = {"match": match["id"], "seat": match["seat"]}
        self.moves.append(place | move | {"acknowledged": acknowledged})

    def pause(self, seconds):
        if self.stopped.wait(seconds):
            raise Stopped

    def as_json(self):
        return {"moves": self.moves, "last_seen": self.last_seen, "answers": Counter(self.statuses)}


class Client:
    def __init__(self, token, webs, journal):
        self.headers = {"Authorization": f"Bearer {token}"}
        self.webs = webs
        self.journal = journal

    def call_once(self, path, body=None, web=None):
        """(status, JSON). The status is None if no answer came."""
        web = web or random.choice(self.webs)
        method, data = ("GET", None) if body is None else ("POST", json.dumps(body))
        try:
            with closing(HTTPConnection(web.address, timeout=PATIENCE)) as connection:
                connection.request(method, f"/api/v1/{path}", data, self.headers)
                response = connection.getresponse()
                status, text = response.status, response.read()
        except (OSError, HTTPException):
            self.journal.statuses.append("no answer")
            return None, None
        self.journal.statuses.append(str(status))
        return status, None if status == 500 else json.loads(text)

    def call(self, path, body=None, web=None):
        while True:
            status, answer = self.call_once(path, body, web)
            if status and status < 500:
                return status, answer
            self.journal.pause(RETRY_SECONDS)

    def expect(self, path, body=None, web=None):
        status, answer = self.call(path, body, web)
        assert status in (200, 201), (path, status, answer)
        return answer

    def open_socket(self, match_id, web=None, query=""):
        address = f"ws://{(web or random.choice(self.webs)).address}/ws/matches/{match_id}{query}"
        options = {"proxy": None, "open_timeout": 60, "close_timeout": 1, "ping_interval": None}
        return connect(address, additional_headers=self.headers, **options)

    def hear_counts(self, match_id, query=""):
        """Every count that the socket brings. It connects again when it has to."""
        while True:
            try:
                with self.open_socket(match_id, query=query) as socket:
                    while True:
                        message = json.loads(socket.recv(PATIENCE))
                        self.journal.pause(0)
                        if "seq" in message:
                            yield message["seq"]
            except InvalidStatus as refusal:
                self.journal.statuses.append(f"socket {refusal.response.status_code}")
            except (OSError, WebSocketException):
                self.journal.statuses.append("socket lost")
            self.journal.pause(RETRY_SECONDS)


def hears(socket, seq, seconds):
    deadline = time.monotonic() + seconds
    try:
        while json.loads(socket.recv(max(0, deadline - time.monotonic())))["seq"] < seq:
            pass
    except TimeoutError:
        return False
    return True
