"""A player's pages at 10,000 matches, against the same pages at 1,000.

Run it with `python -m benchmarks.profile_pages`. With DATABASE_URL set it uses scratch databases
on that server. Each career has a database of its own, and the two are asked in turn.
"""

# ruff: noqa: E402 - models can only be imported once Django is set up

import os
import random
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from datetime import timedelta
from multiprocessing import get_context
from multiprocessing.connection import Connection
from statistics import median
from time import perf_counter

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from django.db import connection
from django.test import Client
from django.test.utils import setup_databases, teardown_databases
from django.utils import timezone

from accounts.models import User
from games.dictionaries.editions import current_edition
from games.models import Match, Move, Seat, Status
from games.ratings.ledger import entries

FEW, MANY = 1_000, 10_000
ROUNDS = 60
MAX_RATIO = 1.3
WORDS = ("house", "garden", "stone", "tower", "letter", "player", "stack", "morning")
HISTORY = "/players/Ada/matches/"
PAGES = {
    "Profile": "/players/Ada/",
    "History": HISTORY,
    "History, oldest page": f"{HISTORY}?before=26",
    "History of a rare mode": f"{HISTORY}?mode=bluff",
    "History against one player": f"{HISTORY}?opponent=rival0",
    "History, all three filters": f"{HISTORY}?opponent=rival0&mode=bluff&outcome=won",
    "Leaderboard": "/ratings/",
}


def store_career(matches: int) -> None:
    """The first thirty are all that the rare filters find: the worst place for a scan."""
    chance, edition, now = random.Random(1), current_edition("en"), timezone.now()
    ada = User.objects.create(username="Ada")
    rivals = [User.objects.create(username=f"rival{number}") for number in range(20)]
    rows, seats, moves = [], [], []
    for number in range(matches):
        is_rare = number < 30
        match = Match(
            mode="bluff" if is_rare else chance.choice(["stack_spell", "duel"]),
            mode_version=1,
            language="en",
            edition=edition,
            options={},
            seat_count=2,
            rated=True,
            status=Status.FINISHED,
            ended_at=now - timedelta(hours=3) * (matches - number),
        )
        rank = 1 if is_rare else chance.randint(1, 2)
        rival = rivals[0] if is_rare else chance.choice(rivals)
        haul = {"spelling": chance.choice(WORDS), "points": chance.randint(3, 9)}
        sight = {"view": {"turns": [{"seat": 0, "outcome": "played", "haul": haul}]}}
        rows.append(match)
        moves.append(Move(match=match, number=0, action={}, sight=sight, at=now))
        for seat, (user, place) in enumerate([(ada, rank), (rival, 3 - rank)]):
            seats.append(
                Seat(match=match, number=seat, user=user, active=False, rank=place, score=9 - place)
            )
    Match.objects.bulk_create(rows, 500)
    Seat.objects.bulk_create(seats, 500)
    Move.objects.bulk_create(moves, 500)


def serve(store: Callable[[int], None], size: int, pipe: Connection) -> None:
    """Answers each address with the seconds that its page took."""
    databases = setup_databases(verbosity=0, interactive=False, serialized_aliases=[])
    try:
        store(size)
        analyse()
        start = perf_counter()
        entries.rebuild()
        rebuilding = perf_counter() - start
        analyse()
        pipe.send(rebuilding)
        client = Client(headers={"host": "localhost"})
        client.force_login(User.objects.get(username="Ada"))
        while url := pipe.recv():
            start = perf_counter()
            assert client.get(url).status_code == 200
            pipe.send(perf_counter() - start)
    finally:
        teardown_databases(databases, verbosity=0)


def analyse() -> None:
    """As autovacuum would have long since. SQLite runs without statistics."""
    if connection.vendor == "postgresql":
        connection.cursor().execute("ANALYZE")


@contextmanager
def site(store: Callable[[int], None], size: int) -> Iterator[Connection]:
    ours, theirs = get_context("spawn").Pipe()
    process = get_context("spawn").Process(target=serve, args=(store, size, theirs))
    process.start()
    theirs.close()
    try:
        print(f"Recomputing the ratings at size {size:,}: {ours.recv():.1f} s")
        yield ours
    finally:
        ours.send(None)
        process.join()


def seconds(pipe: Connection, url: str) -> float:
    pipe.send(url)
    return float(pipe.recv())


def compare(store: Callable[[int], None], sizes: tuple[int, int], pages: dict[str, str]) -> float:
    """Prints each page's time at both sizes, and returns the highest ratio."""
    ratios = []
    with ExitStack() as stack:
        sites = [stack.enter_context(site(store, size)) for size in sizes]
        for name, url in pages.items():
            rounds = [[seconds(pipe, url) for pipe in sites] for _ in range(ROUNDS)]
            few, many = map(median, zip(*rounds, strict=True))
            ratios.append(many / few)
            print(f"{name}: {1000 * few:.0f} ms, then {1000 * many:.0f} ms: {many / few:.2f}x")
    return max(ratios)


if __name__ == "__main__":
    sys.exit(int(compare(store_career, (FEW, MANY), PAGES) > MAX_RATIO))
