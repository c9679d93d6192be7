"""Mail goes where EMAIL_URL says, and nowhere without it. Pushes go to known services."""

import os
import re
from email.utils import parseaddr
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured

from config.runtime.service_urls import parse_email_url
from config.settings.environment import EMAIL_URL, SITE_URL
from games.notices.web_push.contact import contact_among

_server = parse_email_url(EMAIL_URL)

EMAIL_BACKEND = _server["EMAIL_BACKEND"]
EMAIL_HOST = _server["EMAIL_HOST"]
EMAIL_PORT = _server["EMAIL_PORT"]
EMAIL_HOST_USER = _server["EMAIL_HOST_USER"]
EMAIL_HOST_PASSWORD = _server["EMAIL_HOST_PASSWORD"]
EMAIL_USE_TLS = _server["EMAIL_USE_TLS"]
EMAIL_USE_SSL = _server["EMAIL_USE_SSL"]
EMAIL_FILE_PATH = _server["EMAIL_FILE_PATH"]
EMAIL_TIMEOUT = 10

# If it is empty, see games/notices/delivery/origin.py.
MAIL_LINK_ORIGIN = SITE_URL
_noreply = f"noreply@{urlsplit(SITE_URL).hostname or 'localhost'}"
DEFAULT_FROM_EMAIL = os.environ.get("EMAIL_FROM") or f"Riddlestack <{_noreply}>"
if "@" not in parseaddr(DEFAULT_FROM_EMAIL)[1] and os.environ.get("EMAIL_FROM"):
    raise ImproperlyConfigured("EMAIL_FROM must look like Riddlestack <games@example.org>.")

PUSH_CONTACT = contact_among(parseaddr(DEFAULT_FROM_EMAIL)[1], _noreply)

# Beside those of the browsers, which games/notices/web_push/addresses.py lists.
PUSH_HOSTS = os.environ.get("PUSH_HOSTS", "").lower().replace(",", " ").split()
for _host in PUSH_HOSTS:
    if not re.fullmatch(r"(https?://)?(\*\.)?[a-z0-9.-]+(:[0-9]{1,5})?", _host):
        raise ImproperlyConfigured(
            f"PUSH_HOSTS must look like push.example.org,*.example.net. It has {_host!r}."
        )
