"""The weight of today's page, and its first paint on a phone's connection, with an empty cache.

Run it as `python -m benchmarks.first_paint`. It needs Chromium, and no services.
"""

import asyncio
import shutil
from statistics import median

from playwright.async_api import async_playwright

from benchmarks.load.figures import Figure
from benchmarks.load.sites import scratch_site
from tests.browser.conftest import BROWSERS

VISITS = 5
# Lighthouse's phone: "slow 4G", and a processor four times slower.
NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1_600_000 / 8,
    "uploadThroughput": 750_000 / 8,
}
CPU_SLOWDOWN = 4
FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime"


async def visit(chromium, url):
    """Seconds until the first contentful paint, and the bytes sent for each address."""
    context = await chromium.new_context(
        viewport={"width": 390, "height": 844}, service_workers="block"
    )
    page = await context.new_page()
    tools = await context.new_cdp_session(page)
    addresses, sizes = {}, {}
    tools.on(
        "Network.requestWillBeSent",
        lambda sent: addresses.update({sent["requestId"]: sent["request"]["url"]}),
    )
    tools.on(
        "Network.loadingFinished",
        lambda done: sizes.update({done["requestId"]: done["encodedDataLength"]}),
    )
    await tools.send("Network.enable")
    await tools.send("Network.emulateNetworkConditions", NETWORK)
    await tools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
    await page.goto(url, wait_until="networkidle")
    milliseconds = await page.evaluate(FIRST_PAINT)
    await context.close()
    assert all(one.startswith((url, "data:")) for one in addresses.values()), addresses
    return milliseconds / 1000, [(addresses[request], size) for request, size in sizes.items()]


async def measure():
    path = next(filter(None, map(shutil.which, BROWSERS)))
    with scratch_site(embedded=True) as site, site:
        async with async_playwright() as playwright:
            chromium = await playwright.chromium.launch(executable_path=path)
            visits = [await visit(chromium, f"{site.url}/") for _ in range(VISITS)]
    seconds, files = [seconds for seconds, _ in visits], visits[-1][1]
    everything = sum(size for _, size in files) / 1000
    fonts = sum(size for address, size in files if address.endswith(".woff2")) / 1000
    yield Figure("Today's page without fonts", everything - fonts, " KB", "with headers", 60)
    yield Figure("With fonts", everything, " KB", f"{len(files)} requests", 150)
    detail = f"median of {VISITS}, slowest {max(seconds):.2f} s"
    yield Figure("First contentful paint", median(seconds), " s", detail, 1.5)


async def main():
    async for figure in measure():
        print(figure)


if __name__ == "__main__":
    asyncio.run(main())
