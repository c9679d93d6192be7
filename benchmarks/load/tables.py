"""Twenty full tables of live Code Stack! at once: do all solvers get the tower together?"""

import asyncio
import os
from contextlib import AsyncExitStack
from random import Random
from time import perf_counter

from benchmarks.load.board import Board
from benchmarks.load.browser import Browser
from benchmarks.load.figures import percentile_95
from benchmarks.load.sites import both_sites

TABLES, SEATS = int(os.environ.get("TABLES", "20")), 8
WORDS = ("HOUSE", "TABLE", "CHAIR")
"""One for each round."""
COUNTDOWN_SECONDS = 3


async def play(boards, chance):
    """For each round, the seconds from the countdown's end until each solver had the tower.

    A brisk table: building and solving take 2 to 8 s each, and two solvers guess wrong first.
    """
    delays = []
    for word in WORDS:
        await asyncio.sleep(chance.uniform(2, 8))
        await asyncio.gather(*(one.until(lambda one=one: is_building(one)) for one in boards))
        [builder] = (one for one in boards if "<tower-builder" in one.html)
        solvers = [one for one in boards if one is not builder]
        seeing = asyncio.gather(*(one.shows('data-action=\'{"type": "guess"}') for one in solvers))
        due = perf_counter() + COUNTDOWN_SECONDS
        await builder.act({"type": "build", "word": word})
        delays.append([seen - due for seen in await seeing])
        for solver, guess in zip(chance.sample(solvers, 3), ("WRONG", "WORSE", word), strict=True):
            await asyncio.sleep(chance.uniform(2, 8) / 3)
            await solver.act({"type": "guess", "word": guess})
    return delays


def is_building(board):
    return "<tower-builder" in board.html or "Once the building is done" in board.html


async def measure():
    for label, site in both_sites():
        async with AsyncExitStack() as stack:
            tables = []
            for _ in range(TABLES):
                players = site.stage("new_players", SEATS)
                match_id = site.stage("full_table", [name for name, _ in players])
                browsers = [await stack.enter_async_context(Browser(site, one)) for one in players]
                pages = (Board(browser, f"/matches/{match_id}/") for browser in browsers)
                tables.append([await stack.enter_async_context(page) for page in pages])
            with site.cpu_use() as cpu:
                played = await asyncio.gather(*(play(t, Random(n)) for n, t in enumerate(tables)))
        rounds = [delays for table in played for delays in table]
        spreads = [max(delays) - min(delays) for delays in rounds]
        name = f"{label}: first to last solver seeing a tower, {TABLES} tables of eight"
        cost = f"{cpu.seconds / len(rounds):.2f} s of CPU a round, {cpu.share:.0%} of a core"
        yield percentile_95(name, spreads, 0.5, cost)
        name = f"{label}: delay of the last solver's tower, from the builder's move on"
        yield percentile_95(name, [max(delays) for delays in rounds], 1)
