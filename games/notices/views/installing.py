"""What installs the site to a home screen. Nothing here depends on who asks."""

import json

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from accounts.models import Language

PAPER = "#faf5ea"
ICONS = (("icon-192", 192, "any"), ("icon-512", 512, "any"), ("icon-maskable", 512, "maskable"))
OFFLINE_FILES = (
    "css/tokens.css",
    "css/base.css",
    "fonts/atkinson-hyperlegible-latin-400-normal.woff2",
    "fonts/atkinson-hyperlegible-latin-700-normal.woff2",
    "fonts/fraunces-latin-700-normal.woff2",
    "img/icon.svg",
    "js/notices/offline.js",
)


@require_safe
@cache_control(max_age=24 * 60 * 60)
def manifest(request: HttpRequest) -> HttpResponse:
    language = _language_of(request)
    with translation.override(language):
        description = gettext(
            "Two word games with stones and tiles: new puzzles every day, and matches with friends."
        )
    icons = [
        {
            "src": static(f"img/{name}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for name, size, purpose in ICONS
    ]
    app = {
        "id": "/",
        "name": "Riddlestack",
        "short_name": "Riddlestack",
        "description": description,
        "lang": language,
        "start_url": "/",
        "display": "standalone",
        "background_color": PAPER,
        "theme_color": PAPER,
        "icons": icons,
    }
    return JsonResponse(app, content_type="application/manifest+json")


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """A worker's scope ends at its own folder, so this one stands at the root and loads the code.

    Its text changes with the static files' fingerprint, which makes browsers update it.
    """
    site = {
        "offlinePage": f"{reverse('offline')}?language={_language_of(request)}",
        "offlineFiles": [static(name) for name in OFFLINE_FILES],
        "pushRenewal": reverse("push_renewal"),
        "pushOn": reverse("push_on"),
        "pushOff": reverse("push_off"),
        "icon": static("img/icon-192.png"),
        "badge": static("img/badge.png"),
    }
    code = json.dumps(static("js/notices/service-worker.js"))
    script = f"const SITE = {json.dumps(site)};\nimportScripts({code});\n"
    return HttpResponse(script, content_type="text/javascript; charset=utf-8")


@require_safe
def offline(request: HttpRequest) -> HttpResponse:
    """Drawn without the request, since the service worker keeps it."""
    language = _language_of(request)
    with translation.override(language):
        page = render_to_string("offline.html", {"LANGUAGE_CODE": language})
    return HttpResponse(page, headers={"Content-Language": language})


def _language_of(request: HttpRequest) -> str:
    """From the address, because these are fetched without cookies."""
    language = request.GET.get("language", "")
    return language if language in Language.values else settings.LANGUAGE_CODE
