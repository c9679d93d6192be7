"""Idle sockets on one process: their memory, and moves there against a twin without them."""

import asyncio
import resource
from contextlib import AsyncExitStack, aclosing

import psutil

from benchmarks.load.browser import Browser
from benchmarks.load.figures import Figure, ratio_of_medians, rounds
from benchmarks.load.moves import play
from benchmarks.load.sites import scratch_site

PAIRS, MATCHES_EACH = 25, 100
SOCKETS = 2 * PAIRS * MATCHES_EACH
AT_ONCE = 8
MATCHES = 8
"""Playing them outlasts a heartbeat."""


async def heard_in_turn(site, tables, matches):
    """Pairs of seconds: a move at the first table's process, then one at the second's."""
    samples = []
    for _ in rounds(matches):
        async with AsyncExitStack() as stack:
            games = []
            for table in tables:
                match = site.stage("new_match", [browser.name for browser in table], "live")
                games.append(await stack.enter_async_context(aclosing(play(table, *match))))
            while all(moves := [await anext(game, None) for game in games]):
                samples.append([heard for heard, _ in moves])
    return samples


async def open_idle_sockets(browsers, ids):
    """One for each seat. Returns the tasks that keep them open."""
    seats = ((browser, one) for n, browser in enumerate(browsers) for one in ids[n // 2])
    idlers = []

    async def connect():
        for browser, match_id in seats:
            idlers.append(asyncio.create_task((await browser.listen(match_id)).idle()))

    await asyncio.gather(*(connect() for _ in range(AT_ONCE)))
    return idlers


async def measure():
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(2 * SOCKETS, most_files), most_files))
    with scratch_site() as site, site, site.twin() as twin:
        async with AsyncExitStack() as stack:

            async def log_in(server, how_many):
                players = site.stage("new_players", how_many)
                return [await stack.enter_async_context(Browser(server, one)) for one in players]

            tables = [await log_in(site, 2), await log_in(twin, 2)]
            crowd = await log_in(site, 2 * PAIRS)
            pairs = [(a.name, b.name) for a, b in zip(crowd[::2], crowd[1::2], strict=True)]
            ids = site.stage("running_matches", pairs, MATCHES_EACH)
            await heard_in_turn(site, tables, 1)  # What is loaded once is no socket's memory.
            process = psutil.Process(site.process.pid)
            before = process.memory_info().rss
            idlers = await open_idle_sockets(crowd, ids)
            crowded, alone = zip(*await heard_in_turn(site, tables, MATCHES), strict=True)
            grown = process.memory_info().rss - before
            assert sum(not idler.done() for idler in idlers) == SOCKETS
            for idler in idlers:  # Or one may answer a ping on a socket that is closing.
                idler.cancel()
    detail = f"{grown / 2**20:.0f} MiB for {SOCKETS:,}"
    yield Figure("An idle socket", grown / SOCKETS / 1024, " KiB", detail, at_most=60)
    yield ratio_of_medians("A move beside them until it is heard", crowded, alone, 1.5)
