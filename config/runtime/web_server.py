"""uvicorn, set up for this site."""

import gc
import socket
from collections.abc import Callable

import uvicorn


class WebServer(uvicorn.Server):
    def __init__(self, on_ready: Callable[[], None]) -> None:
        super().__init__(
            uvicorn.Config(
                "config.asgi:application",
                lifespan="off",
                log_config=None,
                access_log=False,  # Addresses can hold invite tokens.
                server_header=False,
                timeout_graceful_shutdown=5,
                ws_max_size=4096,  # Clients only listen.
                ws_per_message_deflate=False,  # It would nearly double a socket's memory.
            )
        )
        self._on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        gc.collect()
        gc.freeze()  # What is loaded by now stays, so full collections need not walk it.
        self._on_ready()
