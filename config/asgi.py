"""Static files, pages and sockets as one ASGI application."""

from typing import Any

from config.http.handler import OneThreadHandler

# This sets Django up, which the imports below need.
pages = OneThreadHandler()

from channels.routing import ProtocolTypeRouter, URLRouter
from channels.security.websocket import WebsocketDenier
from django.conf import settings
from django.contrib.staticfiles.handlers import ASGIStaticFilesHandler
from django.urls import re_path

from accounts.login.renamed_cookies import with_session
from config.http import static_files
from config.http.origins import SameOriginOnly
from config.http.request_size import LimitRequestSize
from config.http.socket_doors import SocketDoors
from config.http.unavailable import CloseWithoutDatabase
from games.api.socket_gate import SocketGate
from games.matches.answer_queue import InArrivalOrder
from games.routing import websocket_urlpatterns
from puzzles.classes.fence import PupilFenceForSockets

http: Any = ASGIStaticFilesHandler(pages) if settings.DEBUG else static_files.StaticFiles(pages)

# Without the last route, an unknown address would be logged as a crash.
sockets = URLRouter([*websocket_urlpatterns, re_path("", WebsocketDenier.as_asgi())])

application = ProtocolTypeRouter(
    {
        "http": LimitRequestSize(InArrivalOrder(http)),
        "websocket": SameOriginOnly(
            CloseWithoutDatabase(
                with_session(SocketGate(SocketDoors(PupilFenceForSockets(sockets))))
            )
        ),
    }
)
