"""Addresses that lead to the site only on its own machine."""

from django.http.request import split_domain_port


def is_loopback(host: str) -> bool:
    """
    >>> is_loopback("[::1]:8000"), is_loopback("kitchen.local:8000")
    (True, False)
    """
    return split_domain_port(host)[0] in ("localhost", "127.0.0.1", "[::1]")
