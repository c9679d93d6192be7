"""Time to the first page on an empty data folder, and memory after playing both languages.

Run it as `python -m benchmarks.startup`. Memory is the sum over the whole process tree, taken
while the server is still stocking puzzles, so it includes the child process.
"""

import argparse
import json
import statistics
import tempfile
import time
import urllib.request
import uuid
from http.cookiejar import CookieJar
from pathlib import Path

import psutil

from tests.site import Site

PERFECT_RUNS = """
    import json
    from django.utils import timezone
    from games.rules import codec
    from games.dictionaries.editions import dictionary_of
    from puzzles.models import Puzzle

    runs = {}
    for puzzle in Puzzle.objects.filter(date=timezone.localdate()):
        rules, dictionary = puzzle.rules, dictionary_of(puzzle.edition)
        state = rules.start()
        moves = runs[f"/daily/{puzzle.language}/{puzzle.date}/{puzzle.kind}/"] = []
        for action in rules.perfect_run():
            data = {"type": action.type, **codec.dump(action)}
            moves.append({"prompt_id": rules.prompt(state).id, "action": data})
            state = rules.apply(state, action, dictionary, timezone.now())
    print(json.dumps(runs))
"""
FINISHED_RUNS = """
    from puzzles.models import Attempt
    print(Attempt.objects.exclude(finished_at=None).count())
"""


def play_todays_puzzles(site):
    cookies = CookieJar()
    browser = urllib.request.build_opener(
        urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor(cookies)
    )
    for path, moves in json.loads(site.python(PERFECT_RUNS)).items():
        browser.open(site.url + path).read()
        for move in moves:
            token = next(cookie.value for cookie in cookies if cookie.name == "riddlestack_csrf")
            request = urllib.request.Request(
                f"{site.url}{path}actions/",
                json.dumps(move | {"request_id": str(uuid.uuid4())}).encode(),
                {"Content-Type": "application/json", "X-CSRFToken": token},
            )
            browser.open(request).read()
        browser.open(site.url + path).read()
    assert site.python(FINISHED_RUNS) == "4"


def resident_megabytes(site):
    server = psutil.Process(site.process.pid)
    return [one.memory_info().rss / 1e6 for one in [server, *server.children(recursive=True)]]


def measure(folder):
    started = time.perf_counter()
    with Site(folder) as site:
        assert site.get("/").status == 200
        seconds = time.perf_counter() - started
        cpu_seconds = sum(psutil.Process(site.process.pid).cpu_times()[:2])
        play_todays_puzzles(site)
        memory = resident_megabytes(site)
    parts = " + ".join(f"{part:.0f}" for part in memory)
    print(f"first page {seconds:.1f} s ({cpu_seconds:.1f} s of CPU), resident {parts} MB")
    return seconds, sum(memory)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    runs = parser.parse_args().runs
    with tempfile.TemporaryDirectory() as scratch:
        results = [measure(Path(scratch, str(run))) for run in range(runs)]
    seconds, megabytes = zip(*results, strict=True)
    print(f"First page: median {statistics.median(seconds):.1f} s, slowest {max(seconds):.1f} s")
    print(f"Resident: median {statistics.median(megabytes):.0f} MB, most {max(megabytes):.0f} MB")


if __name__ == "__main__":
    main()
