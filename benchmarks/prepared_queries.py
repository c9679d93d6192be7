"""What `@prepared` saves on each path that uses it, as a share of a move's time.

Run `python -m benchmarks.prepared_queries`. It fails if a path saves under a tenth. Each request is
served with the prepared or the plain queries at random, and timed by the CPU time of its thread.
"""

# ruff: noqa: E402 - models can only be imported once Django is set up

import os
import sys
from collections import defaultdict
from functools import partial
from inspect import isfunction
from random import Random
from statistics import median
from time import thread_time

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from django.test import Client
from django.test.utils import setup_databases, setup_test_environment, teardown_databases

from benchmarks.match_size import any_word
from games.models import prepared
from tests.support.matches import StoredMatch, post_json

MATCHES = 8
LEAST_SHARE = 0.1


def prepared_queries():
    """Each with its module and its name there."""
    return [
        (module, name, value)
        for key, module in list(sys.modules.items())
        if key.startswith(("games.", "puzzles.")) and module is not prepared
        for name, value in vars(module).items()
        if isfunction(value) and value.__code__.co_filename == prepared.__file__
        if hasattr(value, "__wrapped__")
    ]


def plain(query):
    return lambda *arguments: list(query.__wrapped__(*(getattr(a, "pk", a) for a in arguments)))


def requests(random):
    for number in range(MATCHES):
        match = StoredMatch(pace=("live", "correspondence")[number % 2])
        clients = [match.client(0), match.client(1)]
        while not (row := match.row).ended:
            state = row.load_state()
            mover, rival = clients[state.turn], clients[1 - state.turn]
            move = match.submission(state.turn, any_word(row, state, random))
            yield "A move", partial(post_json, mover, match.url("match_actions"), move)
            yield "The rival's fragment", partial(rival.get, match.url("match_fragment"))
            yield "Today's page", partial(rival.get, "/")


def main():
    Client().get("/")  # Imports every view, and stocks today's puzzles.
    random, queries, times = Random(1), prepared_queries(), defaultdict(lambda: ([], []))
    for path, request in requests(random):
        is_prepared = random.random() < 0.5
        for module, name, query in queries:
            setattr(module, name, query if is_prepared else plain(query))
        started = thread_time()
        assert request().status_code == 200
        times[path][is_prepared].append(thread_time() - started)
    move, shares = median(times["A move"][False]), []
    for path, samples in times.items():
        before, after = map(median, samples)
        shares.append((before - after) / move)
        print(
            f"{path}, {sum(map(len, samples))} requests: {before * 1000:.1f} ms plain, "
            f"{after * 1000:.1f} ms prepared, which saves {shares[-1]:.0%} of a move"
        )
    if min(shares) < LEAST_SHARE:
        sys.exit("A path saves under a tenth of a move's time.")


if __name__ == "__main__":
    setup_test_environment()
    databases = setup_databases(verbosity=0, interactive=False)
    try:
        main()
    finally:
        teardown_databases(databases, verbosity=0)
