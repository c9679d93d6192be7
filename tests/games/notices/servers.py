"""A real mail server and a push service with its browser, both on loopback ports of our own."""

import json
import os
import threading
from base64 import urlsafe_b64encode
from email import message_from_bytes, policy
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
from aiosmtpd.controller import Controller
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat


class MailServer(Controller):
    def __init__(self, **options):
        super().__init__(self, hostname="127.0.0.1", port=0, server_hostname="localhost", **options)
        self.mails = []
        self.answer = self.answer_to_data = "250 OK"

    def _trigger_server(self):
        self.port = self.server.sockets[0].getsockname()[1]  # aiosmtpd would call port 0.
        super()._trigger_server()

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        envelope.rcpt_tos.append(address)
        return self.answer

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        self.mails.append(message_from_bytes(envelope.content, policy=policy.default))
        return self.answer_to_data

    @property
    def subjects(self):
        return [mail["Subject"].strip().removesuffix(" · Riddlestack") for mail in self.mails]


def text_of(mail):
    return mail.get_body(["plain"]).get_content()


class PushService(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _PushHandler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.key, self.auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self.status = 201
        self.retry_after = None
        self.requests = []
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def subscription(self, name="phone"):
        point = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": point, "auth": self.auth}
        keys = {key: urlsafe_b64encode(raw).decode().rstrip("=") for key, raw in keys.items()}
        return {"endpoint": f"{self.origin}/{name}", **keys}

    @property
    def messages(self):
        """Decrypted, as the browser would."""
        return [
            json.loads(http_ece.decrypt(body, private_key=self.key, auth_secret=self.auth))
            for _, _, body in self.requests
        ]


class _PushHandler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.requests.append((self.path, self.headers, body))
        self.send_response(self.server.status)
        self.send_header("Location", f"{self.server.origin}/elsewhere")
        if self.server.retry_after:
            self.send_header("Retry-After", self.server.retry_after)
        self.end_headers()

    do_GET = do_POST  # noqa: N815

    def log_message(self, *_):
        pass
