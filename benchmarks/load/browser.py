"""A logged-in player's requests and sockets, as their browser would send them."""

import asyncio
from time import perf_counter

import aiohttp

CSRF_TOKEN = "benchmark".ljust(32, "x")
USER_AGENT = (
    "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) "
    "Chrome/130.0.0.0 Mobile Safari/537.36"
)


class Browser:
    def __init__(self, site, player):
        self.name, session_key = player
        self._http = aiohttp.ClientSession(
            site.url,
            # A browser repeats a request on a connection that the server has just let go.
            connector=aiohttp.TCPConnector(limit=0, keepalive_timeout=2),
            cookie_jar=aiohttp.DummyCookieJar(),
            raise_for_status=True,
            timeout=aiohttp.ClientTimeout(60),
            headers={
                "Accept-Language": "en-GB,en;q=0.9",
                "Cookie": f"riddlestack_session={session_key}; riddlestack_csrf={CSRF_TOKEN}",
                "Origin": site.url,
                "User-Agent": USER_AGENT,
                "X-CSRFToken": CSRF_TOKEN,
            },
        )

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        await self._http.close()

    async def get(self, path):
        async with self._http.get(path, allow_redirects=False) as response:
            assert response.status == 200, response
            return await response.text()

    async def seconds_for(self, path):
        started = perf_counter()
        await self.get(path)
        return perf_counter() - started

    async def post(self, path, body):
        async with self._http.post(path, json=body, allow_redirects=False) as response:
            await response.read()

    async def exchange(self, method, path, headers, body=None):
        async with self._http.request(method, path, json=body, headers=headers) as response:
            return response, await response.text()

    async def connect(self, path):
        return await self._http.ws_connect(path)

    async def listen(self, match_id):
        socket = Socket(await self.connect(f"/ws/matches/{match_id}"))
        await socket.news()
        return socket


class Socket:
    def __init__(self, connection):
        self.connection = connection
        self.seq = -1

    async def news(self):
        """Waits for a count higher than the last."""
        async with asyncio.timeout(60):
            while (seq := (await self.connection.receive_json())["seq"]) <= self.seq:
                pass
        self.seq = seq

    async def idle(self):
        """Takes heartbeats and answers pings until the socket closes."""
        async for _ in self.connection:
            pass
