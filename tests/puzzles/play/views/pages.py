from uuid import uuid4

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.models import User
from games.rules import codec
from puzzles.models import Attempt
from puzzles.play import streaks
from tests.support.matches import post_json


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


def word(text, path=(0, 1, 2)):
    return {"type": "word", "word": text, "path": list(path)}


def count_queries(client, url):
    client.get(url)  # Whatever is cached once.
    with CaptureQueriesContext(connection) as queries:
        assert client.get(url).status_code == 200
    return len(queries)


def finished_run(puzzle, user, score, tie_break=1, **fields):
    """A row that is good for figures only: its state is that of the opening."""
    run = Attempt.objects.create(
        puzzle=puzzle,
        user=user if isinstance(user, User) else User.objects.create_user(user),
        state=codec.dump(puzzle.rules.start()),
        score=score,
        tie_break=tie_break,
        seq=1,
        started_at=timezone.now(),
        **{"on_time": True, "finished_at": timezone.now()} | fields,
    )
    streaks.count_run(run)
    return run
