"""/robots.txt, drawn from the routes, so that a new feature stays out until it is listed here."""

import re
from collections.abc import Iterable, Iterator

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern, URLResolver, get_resolver
from django.views.decorators.http import require_safe

from accounts.site.in_force import site_settings

ALWAYS_PUBLIC = ("/imprint/", "/privacy/", "/robots.txt")
PUBLIC = (*ALWAYS_PUBLIC, "/", "/daily/", "/rules/", "/judge/", "/credits/", "/logo/")
# Below the public ones: lists of players' names, and the tokens of shared results.
PRIVATE_PARTS = ("/daily/*/leaderboard/", "/*?")


@login_not_required
@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    private = sorted(set(_sections(get_resolver().url_patterns)) - set(PUBLIC))
    lines = ["User-agent: *", *(f"Disallow: {path}" for path in (*private, *PRIVATE_PARTS))]
    if site_settings().members_only:
        lines[1:] = [*(f"Allow: {path}" for path in ALWAYS_PUBLIC), "Disallow: /"]
    return HttpResponse("\n".join(lines) + "\n", "text/plain; charset=utf-8")


def _sections(patterns: Iterable[URLPattern | URLResolver]) -> Iterator[str]:
    """The first part of each route, such as /join/."""
    for pattern in patterns:
        start = re.split(r"(?<=/)|[<(]", str(pattern.pattern).removeprefix("^"))[0]
        if isinstance(pattern, URLResolver) and not start:
            yield from _sections(pattern.url_patterns)
        else:
            yield f"/{start}"
