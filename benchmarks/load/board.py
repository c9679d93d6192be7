"""An open match or party page, which asks and listens as static/js/matches/board.js does."""

import asyncio
import re
from contextlib import suppress
from datetime import UTC, datetime
from time import perf_counter
from uuid import uuid4

PUSH_PATIENCE_SECONDS = 3
AFTER_DEADLINE_SECONDS = 0.12


class Board:
    """`html` is what the page shows, and `shown_at` since when."""

    def __init__(self, browser, path):
        self.browser, self.path = browser, path
        self.seq, self.html, self.shown_at = -1, "", 0
        self._is_pushed = False
        self._shown = asyncio.Event()
        self._tasks, self._timer = set(), None

    async def __aenter__(self):
        self._show(await self.browser.get(self.path))
        self._urls = {name: self.data(f"{name}-url") for name in ("socket", "fragment", "actions")}
        self._socket = await self.browser.connect(self._urls["socket"].replace("&amp;", "&"))
        await self._socket.receive_json()
        self._start(self._listen())
        return self

    async def __aexit__(self, *_):
        for task in list(self._tasks):
            task.cancel()
        await self._socket.close()

    def data(self, name):
        found = re.search(f'data-{name}="([^"]*)"', self.html)
        return found and found[1]

    async def until(self, condition, seconds=120):
        """When the page first showed what the condition asks for."""
        async with asyncio.timeout(seconds):
            while not condition():
                self._shown.clear()
                await self._shown.wait()
        return self.shown_at

    async def shows(self, text):
        return await self.until(lambda: text in self.html)

    async def act(self, action):
        await self.send(
            {"prompt_id": self.data("prompt-id"), "request_id": uuid4().hex, "action": action}
        )

    async def send(self, body):
        headers = {"Prefer": "return=minimal"} if self._is_pushed else {}
        response, html = await self.browser.exchange("POST", self._urls["actions"], headers, body)
        if html:
            self._show(html)
            return
        seq = int(response.headers["X-Seq"])
        with suppress(TimeoutError):
            await self.until(lambda: self.seq >= seq, PUSH_PATIENCE_SECONDS)
        if self.seq < seq:
            self._is_pushed = False
            await self._fetch()

    async def _listen(self):
        async for message in self._socket:
            news = message.json()
            if "html" in news:
                self._is_pushed = True
                self._show(news["html"])
                if "data-confirms-seen" in self.html:
                    self._start(self._fetch())
            elif news.get("seq", -1) > self.seq:
                self._is_pushed = False
                self._start(self._fetch())

    async def _fetch(self):
        headers = {"X-Has": f"{self.seq} {self.data('viewer')}"}
        _, html = await self.browser.exchange("GET", self._urls["fragment"], headers)
        if html:
            self._show(html)

    def _show(self, html):
        if (seq := int(re.search(r'data-seq="(\d+)"', html)[1])) <= self.seq:
            return
        self.seq, self.html, self.shown_at = seq, html, perf_counter()
        self._shown.set()
        if self._timer:
            self._timer.cancel()
        if until := self.data("until"):
            self._timer = self._start(self._run_out(datetime.fromisoformat(until)))

    async def _run_out(self, until):
        await asyncio.sleep((until - datetime.now(UTC)).total_seconds() + AFTER_DEADLINE_SECONDS)
        if self._is_pushed:
            await asyncio.sleep(PUSH_PATIENCE_SECONDS)
        self._start(self._fetch())

    def _start(self, work):
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task
