"""Tables at which clients play match after match, with duplicate and racing requests."""

import itertools
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random
from types import SimpleNamespace
from typing import get_type_hints
from uuid import uuid4

from games.rules import codec
from games.rules.registry import MODES
from tests.site import wait_until
from tests.support.dictionaries import real_dictionary
from tests.support.players import PLAYERS

LIVE = {"pace": "live", "turn_seconds": 300}
ONE_TOWER = {"letters": 4, "target": 1}
SETUPS = [
    {"mode": "duel", "seats": 2, "rated": True, "options": ONE_TOWER | LIVE},
    {"mode": "stack_spell", "seats": 2, "rated": True, "options": {"challenges": True}},
    {"mode": "bluff", "seats": 2, "bots": "beginner", "options": {"towers": 1}},
    {"mode": "all_or_nothing", "seats": 3, "rated": True, "options": {"rounds": 1}},
    {"mode": "classic", "seats": 2, "rated": True, "options": ONE_TOWER},
    {"mode": "solo", "seats": 1, "options": {}},
    {"mode": "stack_spell_solo", "seats": 1, "options": {}},
    {"mode": "duel", "seats": 2, "bots": "beginner", "options": ONE_TOWER},
    {"mode": "bluff", "seats": 3, "rated": True, "options": {"towers": 1} | LIVE},
    {"mode": "classic", "seats": 3, "options": ONE_TOWER | LIVE},
    {"mode": "stack_spell", "seats": 2, "bots": "beginner", "options": {"trays": "one"} | LIVE},
    {"mode": "all_or_nothing", "seats": 3, "options": {"rounds": 1} | LIVE},
]
ACCOUNTS_A_TABLE = 3
MOVES_AT_ONCE = 3
"""Bounds the load, however many tables there are."""


def at_once(*calls):
    with ThreadPoolExecutor(len(calls)) as threads:
        return [future.result() for future in [threads.submit(call) for call in calls]]


class Crowd:
    """`with crowd:` keeps every table busy, until `finish` lets the matches run out."""

    def __init__(self, clients, journal, most_moves):
        tables = len(clients) // ACCOUNTS_A_TABLE
        self.hosts, self.others = clients[:tables], clients[tables:]
        self.journal = journal
        self.most_moves = most_moves
        self.running = set()
        self.all_seated = False
        self.acknowledged = 0
        self._numbers = itertools.count()
        self._turn = threading.Semaphore(MOVES_AT_ONCE)
        self._closing = False
        self._threads = ThreadPoolExecutor(tables)

    def __enter__(self):
        for language in ("en", "de"):
            real_dictionary(language)
        self._tables = [self._threads.submit(self._keep_table, host) for host in self.hosts]
        return self

    def __exit__(self, *_):
        self.journal.stopped.set()
        self._threads.shutdown(wait=False)

    def wait_for_moves(self, count):
        goal = self.acknowledged + count
        self.wait_for(lambda: self.acknowledged >= goal)

    def finish(self):
        self._closing = True
        self.wait_for(lambda: all(table.done() for table in self._tables))

    def wait_for(self, condition, patience=180):
        """Gives up only when nothing has moved for that long."""

        def progress():
            for table in self._tables:
                if table.done():
                    table.result()
            return self.acknowledged, len(self.running)

        try:
            while not condition():
                before = progress()
                wait_until(lambda before=before: condition() or progress() != before, patience)
            progress()
        except AssertionError as error:
            error.add_note(f"Still running: {sorted(self.running)}")
            raise

    def _keep_table(self, host):
        while not self._closing:
            number = next(self._numbers)
            random = Random(number)
            setup = SETUPS[number % len(SETUPS)] | {"language": random.choice(("en", "de"))}
            people = 1 if "bots" in setup else setup["seats"]
            spectator, *guests = random.sample(self.others, people)
            with self._turn:
                match = host.expect("matches", setup)
                path, invite = f"matches/{match['id']}/join", {"invite": match["invite"]}
                if joins := [lambda g=g, p=path, i=invite: g.expect(p, i) for g in guests]:
                    at_once(*joins, joins[0])
            self.running.add(match["id"])
            if len(self.running) == len(self.hosts):
                self.all_seated = True
            while not self.all_seated:
                self.journal.pause(0.5)
            viewers = [host, *guests, *([spectator] if random.random() < 0.3 else [])]
            at_once(*(lambda one=one, key=match["id"]: self._attend(one, key) for one in viewers))
            self.running.remove(match["id"])

    def _attend(self, client, match_id):
        """Never polls: it fetches the match only when the socket or a refusal says so."""
        path, random, moves = f"matches/{match_id}", Random(), 0
        match = {"seq": -1, "prompt": None, "status": "playing"}
        with closing(client.hear_counts(match_id, random.choice(("", "?presence")))) as counts:
            while match["status"] == "playing":
                if match["prompt"]:
                    self.journal.pause(random.uniform(0.2, 1))
                    with self._turn:
                        match = self._move(client, match, random, moves >= self.most_moves)
                    moves += 1
                elif next(counts) > match["seq"]:
                    match = client.expect(path)
        self.journal.last_seen.append({key: match[key] for key in ("id", "seat", "seq", "status")})

    def _move(self, client, match, random, resign):
        def fresh():
            action = {"type": "resign"} if resign else _propose(match, random)
            return {"prompt_id": match["prompt"]["id"], "request_id": uuid4().hex, "action": action}

        path, move = f"matches/{match['id']}", fresh()
        moves = random.choice(([move], [move], [move, move], [move, fresh()]))
        answers = at_once(*(lambda one=one: client.call(f"{path}/actions", one) for one in moves))
        for one, (status, answer) in zip(moves, answers, strict=True):
            assert status in (200, 409, 422), (one, answer)
            self.journal.note_move(match, one, acknowledged=status == 200)
        accepted = [answer for status, answer in answers if status == 200]
        self.acknowledged += bool(accepted)
        if answers[0][0] == 200 and random.random() < 0.15:  # As if the answer had been lost.
            accepted.append(client.expect(f"{path}/actions", move))
            self.journal.note_move(match, move, acknowledged=True)
        return max(accepted, key=lambda one: one["seq"]) if accepted else client.expect(path)


def _propose(match, random):
    mode = MODES[match["mode"]]
    sight = SimpleNamespace(
        view=codec.load(get_type_hints(mode.view)["return"], match["view"]),
        prompt=SimpleNamespace(kind=match["prompt"]["kind"], seat=match["seat"]),
    )
    options = codec.load(mode.options_type, match["options"])
    return PLAYERS[mode.key].propose(sight, options, real_dictionary(match["language"]), random)
