"""A party of forty: do all get the tower together, and does the screen keep up with the answers?"""

import asyncio
from contextlib import AsyncExitStack
from random import Random
from time import perf_counter

from benchmarks.load.board import Board
from benchmarks.load.browser import Browser
from benchmarks.load.figures import percentile_95
from benchmarks.load.sites import both_sites

PLAYERS, ROUNDS = 40, 10
BURST_SECONDS = 2


async def answer(phone, word, delay):
    """When it was sent."""
    await asyncio.sleep(delay)
    sent_at = perf_counter()
    await phone.act({"type": "guess", "word": word})
    return sent_at


async def play_round(screen, phones, word, chance):
    """Seconds from the first to the last phone, the host to the last, and the last answer on."""
    await asyncio.sleep(0.5)
    seeing = asyncio.gather(*(phone.shows("<word-tower") for phone in phones))
    started = perf_counter()
    await screen.act({"type": "next"})
    seen = await seeing
    delays = [chance.uniform(0, BURST_SECONDS) for _ in phones]
    sent = await asyncio.gather(*map(answer, phones, [word] * PLAYERS, delays))
    shown = await screen.shows(f"{PLAYERS} of {PLAYERS} had it")
    await asyncio.gather(*(phone.shows("The word:") for phone in phones))
    return max(seen) - min(seen), max(seen) - started, shown - max(sent)


async def measure():
    for label, site in both_sites():
        people, chance = site.stage("new_players", 1 + PLAYERS), Random(1)
        code, words = site.stage("new_party", [name for name, _ in people], ROUNDS)
        async with AsyncExitStack() as stack:
            browsers = [await stack.enter_async_context(Browser(site, one)) for one in people]
            pages = (Board(browser, f"/p/{code}") for browser in browsers)
            screen, *phones = [await stack.enter_async_context(page) for page in pages]
            with site.cpu_use() as cpu:
                rounds = [await play_round(screen, phones, word, chance) for word in words]
        spreads, delays, lags = zip(*rounds, strict=True)
        yield percentile_95(f"{label}: first to last of {PLAYERS} seeing a tower", spreads, 0.3)
        yield percentile_95(f"{label}: the host's click until the last has it", delays, 1)
        name = (
            f"{label}: the last of {PLAYERS} answers in {BURST_SECONDS} s until the screen has it"
        )
        yield percentile_95(name, lags, 1, f"{cpu.seconds / ROUNDS:.2f} s of CPU a round")
