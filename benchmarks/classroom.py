"""A class arrives: 40 pupils scan their cards within ten seconds, and play a set.

Run it as `python -m benchmarks.classroom`. It needs Chromium, and no services. Chromium makes one
first visit, and every pupil then repeats its requests with an empty cache. Between moves a pupil
also sends the bare POST, so both are timed under the same load.
"""

import asyncio
import os
import re
import shutil
from contextlib import AsyncExitStack
from random import Random
from statistics import median, quantiles
from time import perf_counter
from urllib.parse import urlsplit

import aiohttp
from playwright.async_api import async_playwright

from benchmarks.load.browser import USER_AGENT
from benchmarks.load.figures import Figure, percentile_95
from benchmarks.load.sites import scratch_site
from tests.browser.conftest import BROWSERS

PUPILS = 40
ARRIVAL_SECONDS = 10
THINKING_SECONDS = (1, 3)
"""Far quicker than children, so that the first are playing while the last arrive."""
BARE_POSTS = 2
"""For each pupil. Few, since they add to the load that is being measured."""
CONNECTIONS = 6
LESSONS = 3
WORDS = ("ice", "sled", "frost", "scarf", "mitten", "jacket")


def is_file(url):
    """Also the service worker and its offline page, but no page that is a pupil's own."""
    return not urlsplit(url).path.startswith(("/card/", "/sets/"))


async def first_visit(url, card):
    """What Chromium fetches with the card's page, and then with the set's."""
    path = shutil.which("chromium-headless-shell") or next(
        filter(None, map(shutil.which, BROWSERS))
    )
    async with async_playwright() as playwright:
        chromium = await playwright.chromium.launch(executable_path=path)
        context, fetched = await chromium.new_context(), []
        context.on("request", lambda one: is_file(one.url) and fetched.append(one.url))
        page = await context.new_page()
        await page.goto(url + card, wait_until="networkidle")
        with_card = len(set(fetched))
        await page.locator("main .primary").click()
        await page.wait_for_url("**/sets/*/", wait_until="networkidle")
    paths = [one.removeprefix(url) for one in dict.fromkeys(fetched)]
    return paths[:with_card], paths[with_card:]


class Tablet:
    def __init__(self, url):
        self.http = aiohttp.ClientSession(
            url,
            # The server drops idle connections after 5 s, and only a browser would try again.
            connector=aiohttp.TCPConnector(limit=CONNECTIONS, keepalive_timeout=3),
            cookie_jar=aiohttp.CookieJar(unsafe=True),  # The host is an IP address.
            headers={"Accept-Language": "en-GB", "Origin": url, "User-Agent": USER_AGENT},
            raise_for_status=True,
        )

    async def get(self, path):
        async with self.http.get(path) as response:
            return await response.read()

    async def post(self, path, body=None):
        """The address that it ends at, the answer, and the seconds it took."""
        cookies = {cookie.key: cookie.value for cookie in self.http.cookie_jar}
        headers, started = {"X-CSRFToken": cookies["riddlestack_csrf"]}, perf_counter()
        async with self.http.post(path, json=body, headers=headers) as response:
            text = await response.text()
        return urlsplit(str(response.url)).path, text, perf_counter() - started


async def attend(tablet, card, bare_id, files, chance):
    """Seconds from the card to the first tower, and those of each move and each bare POST."""
    await asyncio.sleep(chance.uniform(0, ARRIVAL_SECONDS))
    started = perf_counter()
    await tablet.get(card)
    await asyncio.gather(*map(tablet.get, files[0]))
    path, page, _ = await tablet.post(card)
    await asyncio.gather(*map(tablet.get, files[1]))
    arrival, moves, bare = perf_counter() - started, [], []
    with_bare = chance.sample(range(1, len(WORDS) + 1), BARE_POSTS)
    for number, word in enumerate(WORDS, start=1):
        thinking = chance.uniform(*THINKING_SECONDS)
        await asyncio.sleep(thinking / 2)
        if number in with_bare:
            bare.append((await tablet.post(f"/bare/{bare_id}/", {"seq": number}))[2])
        await asyncio.sleep(thinking / 2)
        prompt_id = re.search(r'data-prompt-id="([^"]+)"', page)[1]
        move = {
            "prompt_id": prompt_id,
            "request_id": word,
            "action": {"type": "guess", "word": word},
        }
        _, page, seconds = await tablet.post(f"{path}actions/", move)
        moves.append(seconds)
    assert "Perfect!" in page
    return arrival, moves, bare


async def lesson(site, files, seed):
    places = site.stage("new_class", PUPILS, WORDS)
    async with AsyncExitStack() as stack:
        tablets = [Tablet(site.url) for _ in places]
        for tablet in tablets:
            await stack.enter_async_context(tablet.http)
        return await asyncio.gather(
            *(
                attend(tablet, *place, files, Random(f"{seed} {number}"))
                for number, (tablet, place) in enumerate(zip(tablets, places, strict=True))
            )
        )


async def measure():
    with scratch_site(embedded=True) as site, site:
        files = await first_visit(site.url, site.stage("new_class", 1, WORDS)[0][0])
        pupils = []
        with site.cpu_use() as use:
            for seed in range(LESSONS):
                pupils += await lesson(site, files, seed)
        assert not (errors := site.new_errors()), errors
    moves, bare = ([one for pupil in pupils for one in pupil[part]] for part in (1, 2))
    ours, theirs = (quantiles(times, n=20, method="inclusive")[-1] for times in (moves, bare))
    load = f"load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores"
    yield percentile_95("A move, 95th percentile", moves, 0.3, load)
    medians = median(moves) / median(bare)
    detail = f"{1000 * ours:.0f} ms against {1000 * theirs:.0f} ms; of the medians {medians:.2f}x"
    yield Figure("Against the bare POST", ours / theirs, "x", detail, 3)
    cpu = (
        f"the server spent {1000 * use.seconds / len(pupils):.0f} ms of CPU on each pupil's lesson"
    )
    yield percentile_95("From the card to the first tower", [one[0] for one in pupils], 2, cpu)
    static = sum(path.startswith("/static/") for part in files for path in part)
    yield Figure(
        "Static files of a first visit", static, "", f"of {sum(map(len, files))} files", 33
    )


async def main():
    async for figure in measure():
        print(figure)


if __name__ == "__main__":
    asyncio.run(main())
