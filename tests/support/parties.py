"""A stored party, played over HTTP."""

from dataclasses import replace
from uuid import uuid4

from django.urls import reverse

from games.models import Match, Party
from games.parties import hosting, playing
from games.parties.sources import WordSet
from games.rules import codec
from games.rules.code_stack.riddles import Riddle
from tests.support.matches import account, client_of, post_json

HOST = "Hanna"


def word_set(*words, exact=True):
    """Each is "word" or "word: clue"."""
    pairs = (word.partition(": ") for word in words)
    riddles = tuple(Riddle(word.upper(), word, clue) for word, _, clue in pairs)
    return WordSet("", "Our words", "en", riddles, exact)


class StoredParty:
    """Hanna hosts, and those named have joined. Other keywords are its options."""

    def __init__(self, *names, words=None, language="en", group=None, **options):
        self.code = hosting.create(account(HOST), language, options, words, group).pk
        self.row = Party.objects.get(pk=self.code)
        self.url = self.row.get_absolute_url()
        self._clients = {}
        for name in names:
            self.join(name)

    @property
    def state(self):
        return Match.objects.get(pk=self.code).load_state()

    @property
    def scores(self):
        return [player.score for player in self.state.players]

    def client(self, name):
        if name not in self._clients:
            self._clients[name] = client_of(account(name))
        return self._clients[name]

    def join(self, name):
        playing.join(self.row, account(name))

    def page(self, name=HOST):
        return self.client(name).get(self.url).text

    def send(self, name, action, **fields):
        body = {"request_id": uuid4().hex, "action": action} | fields
        return post_json(self.client(name), reverse("party_actions", args=[self.code]), body)

    def lead(self, kind, **fields):
        response = self.send(HOST, {"type": kind, **fields})
        assert response.status_code == 200, response.text
        return response.text

    def prompt_id(self, name):
        seat = self.row.match.seats.get(user=account(name)).number
        table = self.state.table
        return prompt.id if (prompt := table.prompt_for(seat)) else table.last_closed(seat)

    def guess(self, name, word=None, **fields):
        """Without a word, the right one."""
        action = {"type": "guess", "word": word or self.state.riddle.key}
        return self.send(name, action, **{"prompt_id": self.prompt_id(name)} | fields)

    def deal(self, *keys):
        """As if the site had dealt these."""
        state = replace(self.state, riddles=tuple(Riddle(key, key.lower()) for key in keys))
        Match.objects.filter(pk=self.code).update(state=codec.dump(state))
