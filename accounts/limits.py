"""Limits on how often something may be done, well above real use.

Each process counts for itself, in memory, so that no limit depends on Redis.
"""

from ipaddress import ip_network

from django.http import HttpRequest
from limits import RateLimitItem, RateLimitItemPerHour, RateLimitItemPerSecond
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

ACTIONS = RateLimitItemPerSecond(300, 10, namespace="actions")
"""Requests that change something, for each player."""
NEW_GUESTS = RateLimitItemPerHour(1000, namespace="guests")
"""For each address, behind which there may be a whole school."""

_storage = MemoryStorage()
_limiter = FixedWindowRateLimiter(_storage)


class LimitReached(Exception):
    def __init__(self, limit: RateLimitItem) -> None:
        super().__init__(limit.namespace)
        self.seconds = limit.get_expiry()


def address_of(request: HttpRequest) -> str:
    return network_of(request.META.get("REMOTE_ADDR") or "")


def network_of(address: str) -> str:
    """One IPv6 customer has a whole /64.

    >>> network_of("2001:db8::1"), network_of("192.0.2.1")
    ('2001:db8::/64', '192.0.2.1')
    """
    is_ipv6 = ":" in address and "." not in address
    try:
        return str(ip_network(f"{address}/64", strict=False)) if is_ipv6 else address
    except ValueError:
        return address


def count(limit: RateLimitItem, who: object) -> None:
    if not _limiter.hit(limit, str(who)):
        raise LimitReached(limit)


def has_room(limit: RateLimitItem, who: object) -> bool:
    """Counts nothing."""
    return _limiter.test(limit, str(who))


def require_room(limit: RateLimitItem, who: object) -> None:
    if not has_room(limit, who):
        raise LimitReached(limit)


def forget_counts() -> None:
    _storage.reset()
