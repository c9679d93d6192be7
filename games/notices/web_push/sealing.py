"""Encrypts a push for its browser (RFC 8291) and signs it for the push service (RFC 8292).

pywebpush and what it imports are large, so they are loaded only where these functions run:
under `serve`, in the child process, which gives its memory back.
"""

import time
from base64 import urlsafe_b64encode
from importlib import import_module
from typing import NamedTuple
from urllib.parse import urlsplit

# Services refuse more than a day, by their own clock.
SIGNATURE_SECONDS = 12 * 60 * 60


class Subscription(NamedTuple):
    endpoint: str
    p256dh: str
    auth: str


class BadKey(Exception):
    """Nothing can be encrypted for this subscription."""


def new_keys() -> tuple[str, str]:
    """A VAPID pair: the private key, and the public one as browsers take it."""
    vapid = import_module("py_vapid").Vapid()
    vapid.generate_keys()
    secret, point = vapid.private_key.private_numbers(), vapid.public_key.public_numbers()
    uncompressed = b"\x04" + point.x.to_bytes(32) + point.y.to_bytes(32)
    return _text_of(secret.private_value.to_bytes(32)), _text_of(uncompressed)


def seal(
    subscription: Subscription, message: str, private_key: str, contact: str
) -> tuple[bytes, dict[str, str]]:
    """The body and the headers of the request."""
    endpoint, p256dh, auth = subscription
    pusher = import_module("pywebpush").WebPusher(
        {"endpoint": endpoint, "keys": {"p256dh": p256dh, "auth": auth}}
    )
    try:
        body = pusher.encode(message.encode(), "aes128gcm")["body"]
    except ValueError:  # Not a point on the curve.
        raise BadKey from None
    service, expiry = urlsplit(endpoint), int(time.time()) + SIGNATURE_SECONDS
    claims = {"sub": contact, "aud": f"{service.scheme}://{service.netloc}", "exp": expiry}
    signature = import_module("py_vapid").Vapid.from_string(private_key).sign(claims)
    return body, {"Content-Encoding": "aes128gcm", **signature}


def _text_of(key: bytes) -> str:
    return urlsafe_b64encode(key).decode().rstrip("=")
