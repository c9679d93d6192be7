"""Plays a whole match of the bluff game against a bot: python example_client.py URL TOKEN"""

import json
import sys
import uuid
from urllib.request import Request, urlopen

from websockets.sync.client import connect

site, token = sys.argv[1].rstrip("/"), sys.argv[2]
auth = {"Authorization": f"Bearer {token}"}


def call(path: str, body: object = None) -> dict:
    data = None if body is None else json.dumps(body).encode()
    headers = auth | {"Content-Type": "application/json"}
    with urlopen(Request(f"{site}/api/v1/{path}", data, headers), timeout=30) as answer:
        return json.load(answer)


def choose(match: dict) -> dict:
    """Lay a stone on a low tower, doubt a high one, and own up when challenged."""
    if match["prompt"]["kind"] == "name":
        return {"type": "concede"}
    if len(match["view"]["tower"]) >= 3:
        return {"type": "challenge"}
    return {"type": "stone", "colour": "pink"}


setup = {"mode": "bluff", "seats": 2, "options": {"towers": 2}, "bots": "casual"}
match = call("matches", setup)
path = f"matches/{match['id']}"

with connect(f"{site.replace('http', 'ws', 1)}/ws/{path}", additional_headers=auth) as socket:
    while match["status"] == "playing":
        if prompt := match["prompt"]:
            move = {"prompt_id": prompt["id"], "request_id": uuid.uuid4().hex}
            match = call(f"{path}/actions", move | {"action": choose(match)})
        elif json.loads(socket.recv())["seq"] > match["seq"]:
            match = call(path)

print(match["status"], "with minus points", match["scores"], "and ranks", match["ranks"])
