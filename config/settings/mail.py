"""Mail goes where EMAIL_URL says, and nowhere without it. Pushes go to known services."""

import os
import re
from email.utils import parseaddr
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

from config.settings.environment import EMAIL_URL, SITE_URL

try:
    _server = environ.Env.email_url_config(EMAIL_URL or "dummymail://")
except (ImproperlyConfigured, ValueError):
    raise ImproperlyConfigured(
        "EMAIL_URL must look like smtp+tls://USER:PASSWORD@HOST:587."
    ) from None

EMAIL_BACKEND = _server["EMAIL_BACKEND"]
EMAIL_HOST = _server["EMAIL_HOST"]
EMAIL_PORT = _server["EMAIL_PORT"] or 25
EMAIL_HOST_USER = _server["EMAIL_HOST_USER"]
EMAIL_HOST_PASSWORD = _server["EMAIL_HOST_PASSWORD"]
EMAIL_USE_TLS = _server.get("EMAIL_USE_TLS", False)
EMAIL_USE_SSL = _server.get("EMAIL_USE_SSL", False)
EMAIL_FILE_PATH = _server["EMAIL_FILE_PATH"]
EMAIL_TIMEOUT = 10

# A notice is written without a request, which could tell the site's address.
MAIL_LINK_ORIGIN = SITE_URL or "http://localhost:8000"
DEFAULT_FROM_EMAIL = (
    os.environ.get("EMAIL_FROM") or f"Riddlestack <noreply@{urlsplit(MAIL_LINK_ORIGIN).hostname}>"
)
if "@" not in parseaddr(DEFAULT_FROM_EMAIL)[1] and os.environ.get("EMAIL_FROM"):
    raise ImproperlyConfigured("EMAIL_FROM must look like Riddlestack <games@example.org>.")

PUSH_CONTACT = f"mailto:{parseaddr(DEFAULT_FROM_EMAIL)[1]}"

# Beside those of the browsers, which games/push/addresses.py lists.
PUSH_HOSTS = os.environ.get("PUSH_HOSTS", "").lower().replace(",", " ").split()
for _host in PUSH_HOSTS:
    if not re.fullmatch(r"(https?://)?(\*\.)?[a-z0-9.-]+(:[0-9]{1,5})?", _host):
        raise ImproperlyConfigured(
            f"PUSH_HOSTS must look like push.example.org,*.example.net. It has {_host!r}."
        )
