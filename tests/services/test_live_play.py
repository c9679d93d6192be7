"""Live matches on PostgreSQL and Redis, with their players spread over two web servers.

Nobody polls: a player fetches the match only when their socket says that it has changed. So the
worker has to end each countdown, and Redis has to carry each move to the other server.
"""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from http.client import HTTPConnection
from random import Random
from threading import Barrier
from uuid import uuid4

import pytest
from websockets.sync.client import connect

from games.rules.stack_spell.finder import find_paths
from tests.faults.deployment import CELERY, Deployment, Web
from tests.faults.servers import Server
from tests.services.databases import own_services
from tests.site import ROOT, TROUBLE, PreparedSite
from tests.support.dictionaries import real_dictionary

pytestmark = pytest.mark.services
PATIENCE_SECONDS = 60
WORDS = ("HOUSE", "TABLE", "PLANK")


@pytest.fixture(scope="module")
def deployment(tmp_path_factory):
    folder = tmp_path_factory.mktemp("live")
    with own_services() as services, ExitStack() as running:
        site = PreparedSite(
            folder, DJANGO_SETTINGS_MODULE="tests.services.without_heartbeat", **services
        )
        popen, webs = {"env": site.environment, "cwd": ROOT}, []
        for number in range(2):
            webs.append(running.enter_context(Web(folder / f"web{number}.log", **popen)))
            webs[-1].wait_for(webs[-1].health)
        worker = [*CELERY, "worker", "--queues", "default", "--pool", "solo"]
        running.enter_context(Server(worker, folder / "worker.log", **popen))
        running.enter_context(Server([*CELERY, "beat"], folder / "beat.log", **popen))
        yield Deployment(site, webs)
        assert not [log.name for log in folder.glob("*.log") if TROUBLE.search(log.read_text())]


@pytest.fixture(scope="module")
def unused_tokens(deployment):
    return deployment.new_tokens(20)


class Player:
    def __init__(self, web, token):
        self.address, self.headers = web.address, {"Authorization": f"Bearer {token}"}
        self.match = self.socket = None

    def call(self, method, path, body=None):
        connection = HTTPConnection(self.address, timeout=PATIENCE_SECONDS)
        headers = self.headers | {"Connection": "close"}
        connection.request(method, f"/api/v1/{path}", body and json.dumps(body), headers)
        with connection.getresponse() as response:
            answer = json.load(response)
        if response.status < 400:
            self.match = answer
        return response.status, answer

    def send(self, kind, **fields):
        move = {"prompt_id": self.match["prompt"]["id"], "request_id": uuid4().hex}
        move["action"] = {"type": kind, **fields}
        return self.call("POST", f"matches/{self.match['id']}/actions", move)

    def act(self, kind, **fields):
        status, answer = self.send(kind, **fields)
        assert status == 200, answer

    def hears(self, condition):
        while not condition(self.match):
            if json.loads(self.socket.recv(PATIENCE_SECONDS))["seq"] > self.match["seq"]:
                self.call("GET", f"matches/{self.match['id']}")
        return self.match

    def is_asked(self, kind):
        self.hears(lambda match: match["prompt"] and match["prompt"]["kind"] == kind)
        return self


@pytest.fixture
def seat_players(deployment, unused_tokens):
    def seat(mode, seats, **options):
        players = [Player(deployment.webs[n % 2], unused_tokens.pop()) for n in range(seats)]
        options |= {"pace": "live", "turn_seconds": 300}
        _, match = players[0].call(
            "POST", "matches", {"mode": mode, "seats": seats, "options": options}
        )
        for player in players:
            player.call("POST", f"matches/{match['id']}/join", {"invite": match["invite"]})
            url = f"ws://{player.address}/ws/matches/{match['id']}"
            player.socket = sockets.enter_context(
                connect(url, additional_headers=player.headers, proxy=None)
            )
        for player in players:
            player.hears(lambda match: match["status"] == "playing")
        return players

    with ExitStack() as sockets:
        yield seat


def at_once(players, send):
    """Each player's status and answer, from requests that leave together."""
    barrier = Barrier(len(players))

    def when_all_are_ready(player):
        barrier.wait(PATIENCE_SECONDS)
        return send(player)

    with ThreadPoolExecutor(len(players)) as threads:
        return list(threads.map(when_all_are_ready, players))


def statuses(answers):
    return sorted(status for status, _ in answers)


def ending(players):
    """The match, once everyone has heard of the same end."""
    first, *others = (one.hears(lambda match: match["status"] == "finished") for one in players)
    assert all((one["scores"], one["ranks"]) == (first["scores"], first["ranks"]) for one in others)
    return first


def test_classic_of_three_right_answers_at_once_exactly_one_scores(seat_players):
    players = seat_players("classic", 4, target=2, solving_time=300)
    builder = next(player for player in players if player.match["prompt"])
    builder.act("build", word="HOUSE")
    solvers = [player.is_asked("guess") for player in players if player is not builder]
    assert len({solver.match["view"]["clock_started"] for solver in solvers}) == 1
    answers = at_once(solvers, lambda solver: solver.send("guess", word="HOUSE"))
    assert statuses(answers) == [200, 409, 409]
    assert all("was faster" in answer["message"] for status, answer in answers if status == 409)
    (winner,) = (answer["seat"] for status, answer in answers if status == 200)
    for player in players:
        match = player.hears(lambda match: match["view"]["reveals"])
        assert match["scores"] == [int(seat == winner) for seat in range(4)]


def test_duel_each_team_builds_once_and_the_faster_scores_one(seat_players):
    players = seat_players("duel", 4, teams=True, target=1, solving_time=300)
    builds = at_once(players, lambda one: one.send("build", word=WORDS[one.match["seat"] % 2]))
    assert statuses(builds) == [200, 200, 409, 409]
    for player in players:
        player.is_asked("guess")
    guesses = at_once(players, lambda one: one.send("guess", word=WORDS[1 - one.match["seat"] % 2]))
    assert statuses(guesses) == [200, 200, 409, 409]
    match = ending(players)
    fastest = match["view"]["reveals"][0]["answers"][0]["seat"]
    assert match["scores"] == [int(seat % 2 == fastest % 2) for seat in range(4)]
    assert match["sides"][fastest % 2]["place"] == 1


@pytest.mark.parametrize(("giving_up", "scores"), [((), [0, 3, 4]), ((0, 1), [0, 0, 4])])
def test_all_or_nothing_slips_at_once_score_by_speed(seat_players, giving_up, scores):
    players = seat_players("all_or_nothing", 3, rounds=1, shared_box=False, solving_time=300)
    builds = at_once(players, lambda one: one.send("build", word=WORDS[one.match["seat"]]))
    assert statuses(builds) == [200] * 3
    for player in players:
        player.is_asked("slip")
    slips = at_once(
        players,
        lambda one: one.send("slip", words=[None] * 3 if one.match["seat"] in giving_up else WORDS),
    )
    assert statuses(slips) == [200, 200, 200 if giving_up else 409]
    assert sorted(ending(players)["scores"]) == scores


def test_bluff_is_played_to_its_end(seat_players):
    players = seat_players("bluff", 2, towers=1)
    first, second = sorted(players, key=lambda player: not player.match["prompt"])
    first.act("stone", colour="green")
    second.is_asked("turn").act("challenge")
    first.is_asked("name").act("name", word="BALL")
    assert ending(players)["scores"][second.match["seat"]] == 1


def test_stack_spell_is_played_to_its_end(seat_players):
    players = seat_players("stack_spell", 2, trays="one")
    mover, other = sorted(players, key=lambda player: not player.match["prompt"])
    random = Random(1)
    while mover.hears(lambda match: match["prompt"] or match["ranks"])["prompt"]:
        letters = [cell["letter"] for cell in mover.match["view"]["tray"]]
        if words := find_paths(letters, real_dictionary("en").common):
            word, path = random.choice(words)
            mover.act("word", word=word, path=path)
        else:
            mover.act("pass")
        mover, other = other, mover
    match = ending(players)
    hauls = [turn["haul"] for turn in match["view"]["turns"] if turn["haul"]]
    assert sum(match["scores"]) == sum(haul["points"] for haul in hauls) > 0
