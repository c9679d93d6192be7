"""From a move's POST until the opponent hears of it, and until they have their fragment."""

import asyncio
from time import perf_counter

from benchmarks.load.browser import Browser
from benchmarks.load.figures import ratio_of_medians, rounds
from benchmarks.load.sites import scratch_site

MATCHES = 8
PAUSE_SECONDS = 0.01
"""So that no sample pays for the end of the one before."""


async def play(browsers, match_id, moves):
    """Yields, for each move, the seconds until the opponent heard it and until they saw it."""
    sockets = [await browser.listen(match_id) for browser in browsers]
    for seat, move in moves:
        await asyncio.sleep(PAUSE_SECONDS)
        started = perf_counter()
        posting = asyncio.create_task(browsers[seat].post(f"/matches/{match_id}/actions/", move))
        await sockets[1 - seat].news()
        heard = perf_counter() - started
        fragment = await browsers[1 - seat].get(f"/matches/{match_id}/fragment/")
        seen = perf_counter() - started
        assert f'data-seq="{sockets[1 - seat].seq}"' in fragment
        await posting
        await sockets[seat].news()
        yield heard, seen
    for socket in sockets:
        await socket.connection.close()


async def bare_post(browser, match_id, socket):
    await asyncio.sleep(PAUSE_SECONDS)
    started = perf_counter()
    posting = asyncio.create_task(browser.post(f"/bare/{match_id}/", {"seq": socket.seq + 1}))
    await socket.news()
    heard = perf_counter() - started
    await posting
    return heard


async def measure():
    with scratch_site() as site, site:
        players = site.stage("new_players", 4)
        names = [name for name, _ in players]
        bare_id, _ = site.stage("new_match", names[2:], "correspondence")
        async with Browser(site, players[0]) as first, Browser(site, players[1]) as second:
            socket = await first.listen(bare_id)
            for pace in ("live", "correspondence"):
                samples = []
                for _ in rounds(MATCHES):
                    match = site.stage("new_match", names[:2], pace)
                    async for heard, seen in play([first, second], *match):
                        samples.append((heard, seen, await bare_post(second, bare_id, socket)))
                heard, seen, bare = zip(*samples, strict=True)
                yield ratio_of_medians(f"A {pace} move until it is heard", heard, bare, 1.5)
                yield ratio_of_medians(f"A {pace} move until it is seen", seen, bare, 3)
