"""Hosts, cookies and the content security policy. Most of it follows from SITE_URL."""

import os

from csp.constants import NONE, SELF
from django.http.request import split_domain_port

from config.runtime.data_folder import earlier_secret_keys, stored_secret_key
from config.settings.environment import DATA_DIR, SITE_URL

SECRET_KEY = os.environ.get("SECRET_KEY") or stored_secret_key(DATA_DIR)
SECRET_KEY_FALLBACKS = earlier_secret_keys(DATA_DIR)

# Loopback names always work, for health checks from the same machine.
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
CSRF_TRUSTED_ORIGINS: list[str] = []
if SITE_URL:
    ALLOWED_HOSTS.append(split_domain_port(SITE_URL.partition("://")[2])[0])
    CSRF_TRUSTED_ORIGINS.append(SITE_URL)
CSRF_FAILURE_VIEW = "config.http.refused_requests.csrf_failure"

_https = SITE_URL.startswith("https://")
_YEAR = 365 * 24 * 60 * 60

# A guest's cookie is their only key to their results.
SESSION_COOKIE_AGE = CSRF_COOKIE_AGE = LANGUAGE_COOKIE_AGE = _YEAR
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = _https
LANGUAGE_COOKIE_SAMESITE = "Lax"
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if _https else None
SECURE_SSL_REDIRECT = _https
SECURE_SSL_HOST = SITE_URL.removeprefix("https://") if _https else None
SECURE_HSTS_SECONDS = _YEAR if _https else 0
# HSTS for subdomains and its preload list would bind a club's other sites, for a year or more.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
# Over plain HTTP, browsers ignore this header and log an error.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if _https else None

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}
