from uuid import uuid4

from tests.games.matches import post_json


def url_of(puzzle, part=""):
    return f"/daily/{puzzle.language}/{puzzle.date}/{puzzle.kind}/{part}"


def card(client, puzzle):
    return client.get(url_of(puzzle, "fragment/")).context["card"]


def submission(client, puzzle, action):
    prompt_id = card(client, puzzle).prompt_id
    return {"request_id": uuid4().hex, "prompt_id": prompt_id, "action": action}


def send(client, puzzle, body):
    return post_json(client, url_of(puzzle, "actions/"), body)


def act(client, puzzle, action):
    return send(client, puzzle, submission(client, puzzle, action))


def guess(word):
    return {"type": "guess", "word": word}
