"""From a move's POST until the opponent's socket hears of it, and until their page has it."""

import asyncio
from time import perf_counter

from benchmarks.load.board import Board
from benchmarks.load.browser import Browser
from benchmarks.load.figures import ratio_of_medians, rounds
from benchmarks.load.sites import both_sites

MATCHES = 3
PAUSE_SECONDS = 0.04
"""So that no sample pays for the end of the one before."""


async def play(browsers, match_id, moves):
    """Yields, for each move, the seconds until the opponent heard it and until they saw it.

    Beside each page listens a plain socket, as a program's would.
    """
    sockets = [await browser.listen(match_id) for browser in browsers]
    path = f"/matches/{match_id}/"
    async with Board(browsers[0], path) as first, Board(browsers[1], path) as second:
        for seat, move in moves:
            own, other = (second, first) if seat else (first, second)
            await asyncio.sleep(PAUSE_SECONDS)
            started, seq = perf_counter(), other.seq
            posting = asyncio.create_task(own.send(move))
            await sockets[1 - seat].news()
            heard = perf_counter() - started
            seen = await other.until(lambda other=other, seq=seq: other.seq > seq) - started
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
    for label, site in both_sites():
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
                yield ratio_of_medians(
                    f"{label}: a {pace} move until it is heard", heard, bare, 1.5
                )
                yield ratio_of_medians(f"{label}: a {pace} move until it is seen", seen, bare, 3)
