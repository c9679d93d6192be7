import pytest
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.testing import WebsocketCommunicator

from config.http.origins import SameOriginOnly

# Consumers tidy up database connections.
pytestmark = pytest.mark.django_db(transaction=True)

PUBLIC = "https://games.example.org"


@pytest.mark.parametrize(
    ("site_url", "host", "origin", "allowed"),
    [
        ("", "localhost:8000", "http://localhost:8000", True),
        ("", "localhost:8000", None, True),
        ("", "localhost:8000", "http://localhost:9000", False),
        ("", "localhost:8000", "https://localhost:8000", False),
        ("", "localhost:8000", "http://other.example", False),
        ("", "localhost:8000", "null", False),
        ("", "rebound.example:8000", "http://rebound.example:8000", False),
        (PUBLIC, "games.example.org", PUBLIC, True),
        (PUBLIC, "localhost:8000", PUBLIC, True),
        (PUBLIC, "games.example.org", "http://games.example.org", False),
        (PUBLIC, "games.example.org", f"{PUBLIC}:8443", False),
    ],
)
async def test_only_our_own_pages_may_open_sockets(settings, site_url, host, origin, allowed):
    settings.SITE_URL = site_url
    settings.ALLOWED_HOSTS = ["localhost", "games.example.org"]
    headers = [(b"host", host.encode())] + ([(b"origin", origin.encode())] if origin else [])
    socket = WebsocketCommunicator(SameOriginOnly(AsyncWebsocketConsumer.as_asgi()), "/", headers)
    connected, _ = await socket.connect(timeout=30)
    await socket.disconnect()
    assert connected is allowed
