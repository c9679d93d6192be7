"""Stored matches, played through the services or over HTTP."""

import json
from dataclasses import replace
from uuid import uuid4

from django.test import Client
from django.urls import reverse

from accounts.models import User
from games.kit.submissions import Submission
from games.lobby import arranging, waiting_room
from games.matches import play
from games.models import Match, Move, Seat
from games.rules import codec
from games.rules.chance import Chance
from tests.support.driver import NAMES
from tests.support.trays import tray_of

TRAY = "CDC AOA TGT / . * S / E . ."
CAT = {"type": "word", "word": "CAT", "path": [0, 1, 2]}
DOG = {"type": "word", "word": "DOG", "path": [0, 1, 2]}
PASS, RESIGN = {"type": "pass"}, {"type": "resign"}


def account(name):
    return User.objects.get_or_create(username=name)[0]


def client_of(user):
    client = Client()
    client.force_login(user)
    return client


def stored_rows():
    """Equal before and after whatever must change nothing."""
    return [list(model.objects.order_by("pk").values()) for model in (Match, Seat, Move)]


def post_json(client, url, body):
    """Bytes are sent as they are."""
    body = body if isinstance(body, bytes) else json.dumps(body)
    return client.post(url, body, content_type="application/json")


class StoredMatch:
    """Ada hosts, and Ben, Cem and so on join. Other keywords are the mode's options."""

    def __init__(self, mode="stack_spell", seats=2, *, seated=None, language="en", **options):
        self.users = [account(name) for name in NAMES[:seats]]
        match = waiting_room.create(
            self.users[0], waiting_room.Setup(mode, language, seats, options)
        )
        self.id, self.invite = match.pk, match.invite
        for user in self.users[1:seated]:
            waiting_room.join(self.id, user, self.invite)

    @property
    def row(self):
        return Match.objects.get(pk=self.id)

    @property
    def state(self):
        return self.row.load_state()

    @property
    def seats(self):
        return list(Seat.objects.filter(match=self.id))

    @property
    def names(self):
        return [seat.user.display_name for seat in self.seats]

    @property
    def actions(self):
        """The type of each move after the start."""
        return [move.action["type"] for move in self.row.moves.all()[1:]]

    def url(self, name="match"):
        return reverse(name, args=[self.invite if name == "join" else self.id])

    def client(self, seat):
        return client_of(self.users[seat])

    def submission(self, seat, action, **overrides):
        prompt = self.row.state and self.state.table.prompt_for(seat)
        fresh = {"request_id": uuid4().hex, "prompt_id": prompt and prompt.id, "action": action}
        return fresh | overrides

    def act(self, seat, action, **overrides):
        play.act(
            self.id, self.users[seat], Submission(**self.submission(seat, action, **overrides))
        )

    def post(self, seat, action, **overrides):
        return self.send(seat, self.submission(seat, action, **overrides))

    def send(self, seat, body):
        return post_json(self.client(seat), self.url("match_actions"), body)


class ArrangedMatch(StoredMatch):
    """The site seats Ada, Ben and so on. Other keywords are the terms that `arrange` takes."""

    def __init__(
        self, mode="stack_spell", seats=2, *, options=None, rated=False, private=False, **terms
    ):
        self.users = [account(name) for name in NAMES[:seats]]
        setup = waiting_room.Setup(mode, "en", seats, options or {}, rated, private=private)
        match = arranging.arrange(self.users, setup, **terms)
        self.id, self.invite = match.pk, match.invite


def known_tray_match(seats=2, **options):
    """Stack Spell with `TRAY` on the table, and seat 0 to move."""
    match = StoredMatch("stack_spell", seats, seated=1, trays="one", **options)
    row = match.row
    row.seed = next(seed for seed in map(str, range(99)) if _starter(seed, seats) == 0)
    row.save()
    for user in match.users[1:]:
        waiting_room.join(match.id, user, match.invite)
    state = replace(match.state, tray=tray_of(TRAY))
    Match.objects.filter(pk=match.id).update(state=codec.dump(state))
    return match


def _starter(seed, seats):
    return Chance(seed).stream("starter").below(seats)


def duel_with_sealed_towers(**options):
    """Ada has built HOUSE and Ben TABLE."""
    match = StoredMatch("duel", **options)
    match.act(0, {"type": "build", "word": "HOUSE"})
    match.act(1, {"type": "build", "word": "TABLE"})
    return match
