"""Pages a second from one process, for a player with a streak and matches that wait."""

import asyncio
from statistics import median
from time import perf_counter

from benchmarks.load.browser import Browser
from benchmarks.load.figures import Figure, rounds
from benchmarks.load.sites import scratch_site

CLIENTS, PAGES_EACH, ROUNDS = 8, 8, 12
STREAK_DAYS = 30
MOVES_PLAYED = 10


async def pages_a_second(browser, path):
    async def client():
        for _ in range(PAGES_EACH):
            await browser.get(path)

    started = perf_counter()
    await asyncio.gather(*(client() for _ in range(CLIENTS)))
    return CLIENTS * PAGES_EACH / (perf_counter() - started)


def stage_a_regular(site):
    """A player with two running matches, and the address of one in which it is their turn."""
    players = site.stage("new_players", 2)
    names = [name for name, _ in players]
    match_id, moves = site.stage("new_match", names, "correspondence", MOVES_PLAYED)
    site.stage("new_match", names, "correspondence")
    player = players[moves[0][0]]
    site.stage("give_a_streak", player[0], STREAK_DAYS)
    return player, f"/matches/{match_id}/"


async def measure():
    with scratch_site() as site, site:
        player, match_path = stage_a_regular(site)
        async with Browser(site, player) as browser:
            paths = ("/bare/", "/", match_path)
            rates = [[await pages_a_second(browser, one) for one in paths] for _ in rounds(ROUNDS)]
    bare, today, match = map(median, zip(*rates, strict=True))
    for name, rate in (("Today's page", today), ("A match page", match)):
        detail = f"{rate:.0f} against {bare:.0f} a second, {CLIENTS} clients, {len(rates)} rounds"
        yield Figure(name, rate / bare, "x", detail, at_least=0.6)
