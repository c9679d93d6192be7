"""One player whose moves the test makes itself, to see what works at a given moment."""

import time
from statistics import median
from uuid import uuid4

from games.matches.sockets.heartbeat import BEAT_SECONDS
from tests.faults.client import hears
from tests.site import wait_until


class Witness:
    def __init__(self, client):
        self.client = client
        self.match = client.expect("matches", {"mode": "solo", "seats": 1})

    @property
    def path(self):
        return f"matches/{self.match['id']}/actions"

    def next_move(self):
        prompt = self.match["prompt"]
        action = {"type": "next" if prompt["kind"] == "next" else "give_up"}
        return {"prompt_id": prompt["id"], "request_id": uuid4().hex, "action": action}

    def move(self, move=None, web=None):
        """It must succeed at the first try. Gives the new count."""
        move = move or self.next_move()
        status, answer = self.client.call_once(self.path, move, web)
        assert status == 200, answer
        self.client.journal.note_move(self.match, move, acknowledged=True)
        self.match = answer
        return answer["seq"]

    def seconds_a_move(self):
        def timed():
            started = time.monotonic()
            self.move()
            return time.monotonic() - started

        return median(timed() for _ in range(7))

    def open_sockets(self, stack):
        """One on each web process."""
        sockets = (self.client.open_socket(self.match["id"], web) for web in self.client.webs)
        return [stack.enter_context(socket) for socket in sockets]

    def assert_heard_by_heartbeat(self, sockets):
        assert all(hears(socket, self.match["seq"], 6 * BEAT_SECONDS) for socket in sockets)

    def wait_until_heard_at_once(self, sockets):
        """Several moves in a row within one beat, from each web process: no heartbeat does that."""

        def all_heard():
            webs = self.client.webs * 2
            seqs = (self.move(web=web) for web in webs)
            return all(hears(one, seq, BEAT_SECONDS / 8) for seq in seqs for one in sockets)

        wait_until(all_heard, seconds=120)
