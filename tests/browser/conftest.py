"""Chromium, and a real server for it to visit."""

import asyncio
import re
import shutil
from contextlib import contextmanager
from functools import cache

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.accessibility import assert_accessible
from tests.site import PreparedSite

BROWSERS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"]
# Chromium logs every refused request, and refusing bad input is the site's job.
REFUSED_REQUEST = re.compile(r"Failed to load resource: .* status of 4\d\d")
PATIENCE_MS = 15_000
# The selector "loading=" matches a page whose scripts may not have run yet.
LOADING = """{
    queryAll: () => document.readyState === "complete" ? [] : [...document.children],
}"""

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def chromium_path():
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if path is None:
        pytest.skip("needs Chromium on PATH")
    return path


@pytest.fixture(scope="package")
def site(chromium_path, tmp_path_factory):
    """One embedded server for all browser tests. See tests/site.py."""
    with PreparedSite(tmp_path_factory.mktemp("site")) as running:
        yield running


@contextmanager
def _running_loop(loop):
    before = asyncio._get_running_loop()
    asyncio._set_running_loop(loop)
    try:
        yield
    finally:
        asyncio._set_running_loop(before)


@pytest.fixture(scope="package")
def _playwright():
    """Playwright leaves its loop marked as running, which stops Django's ORM and async tests.

    So the mark is set only while a test uses the browser.
    """
    with _running_loop(None):
        playwright = sync_playwright().start()
        playwright.selectors.register("loading", LOADING, content_script=True)
        loop = asyncio.get_running_loop()
    yield cache(lambda path: playwright.chromium.launch(executable_path=path)), loop
    with _running_loop(loop):
        playwright.stop()  # Closes the browsers.


@pytest.fixture
def browser(_playwright, chromium_path, request):
    """The headless shell if it is installed: a window costs a quarter of the CPU time there."""
    launch, loop = _playwright
    shell = shutil.which("chromium-headless-shell")
    needs_full = request.node.get_closest_marker("full_chromium")
    with _running_loop(loop):
        yield launch(chromium_path if needs_full or not shell else shell)


def _wait_for_scripts(page):
    """Playwright waits for a page to load only in `goto`. Here every action and `expect` does."""
    page.add_locator_handler(page.locator("loading="), lambda: None)


def _refuse_route(*_, **__):
    pytest.fail("Only a page from `new_page(routed=True)` can be given a route.")


class Pages:
    """Opens pages, and gathers what goes wrong in them."""

    def __init__(self, browser, url):
        self.browser = browser
        self.url = url
        self.contexts = []
        self.faults = []
        self.expected = []

    def __call__(
        self, width=375, height=740, locale="en-GB", timezone_id="UTC", routed=False, **options
    ):
        context = self.browser.new_context(
            viewport={"width": width, "height": height},
            locale=locale,
            timezone_id=timezone_id,
            **{"base_url": self.url} | options,
        )
        self.contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda event: self.faults.append(f"Page error: {event.error}"))
        context.on("console", self._hear)  # Violations of the CSP arrive here too.
        context.on("page", _wait_for_scripts)
        page = context.new_page()
        if routed:
            # Chromium starts and stops intercepting a moment late, so a request can slip past the
            # first route or hang after the last. This one keeps it on, at the cost of the cache.
            context.route("/never-requested/", lambda route: route.abort())
        else:
            page.route = _refuse_route
        return page

    def allow(self, pattern):
        """Expect errors that match, such as "ERR_INTERNET_DISCONNECTED"."""
        self.expected.append(re.compile(pattern))

    def _hear(self, message):
        address = message.location.get("url", "")
        refused = REFUSED_REQUEST.match(message.text) and "/static/" not in address
        if message.type == "error" and not refused:
            self.faults.append(f"Console error: {message.text} ({address})")

    def close(self):
        """Returns the unexpected faults."""
        for context in self.contexts:
            context.close()
        self.contexts.clear()
        faults, self.faults = self.faults, []
        return [fault for fault in faults if not any(one.search(fault) for one in self.expected)]


@pytest.fixture
def new_page(browser, site, request):
    """`new_page(width=375, ...)` is a new visitor, with cookies of their own."""
    site.deal_for(request.node.nodeid)
    pages = Pages(browser, site.url)
    yield pages
    faults = pages.close()
    if logged := site.new_errors():
        faults.append(f"The server logged:\n{logged}")
    if faults:
        pytest.fail("\n".join(faults), pytrace=False)


@pytest.fixture
def accessible():
    """`accessible(page)` fails on whatever axe-core finds."""
    return assert_accessible
