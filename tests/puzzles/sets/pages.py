from uuid import uuid4

from django.utils.html import strip_tags

from games.dictionaries.editions import current_edition, dictionary_of
from puzzles.models import PuzzleSet
from puzzles.sets import making
from puzzles.sets.reading import read_list
from tests.support.matches import post_json

WINTER = "ice: Frozen water\nsled: Slides downhill\njacket"
HINT, GIVE_UP = {"type": "hint"}, {"type": "give_up"}


def fields(text=WINTER, **changes):
    usual = {"title": "Winter", "text": text, "language": "en", "kind": "towers", "exact": "on"}
    return {name: value for name, value in (usual | changes).items() if value is not None}


def make_set(client, text=WINTER, **changes):
    response = client.post("/sets/new/", fields(text, **changes))
    assert response.status_code == 302, response.context["form"].errors
    return PuzzleSet.objects.get(pk=response.url.split("/")[2])


def stored_set(maker, text=WINTER, title="Winter"):
    edition = current_edition("en")
    words = read_list(text.encode(), dictionary_of(edition))
    return making.make(maker, making.Draft(title, "towers", edition, True, words, text))


def card(client, made):
    return client.get(f"/sets/{made.pk}/fragment/").context["card"]


def act(client, made, action):
    """A string is a guess."""
    action = {"type": "guess", "word": action} if isinstance(action, str) else action
    body = {"request_id": uuid4().hex, "prompt_id": card(client, made).prompt_id, "action": action}
    return post_json(client, f"/sets/{made.pk}/actions/", body)


def play(client, made, *actions):
    responses = [act(client, made, action) for action in actions]
    assert {response.status_code for response in responses} == {200}
    return responses[-1]


def text_of(response):
    return " ".join(strip_tags(response.text).split())
