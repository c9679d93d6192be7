"""What installs the site to a home screen. Nothing here depends on who asks."""

import json

from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.utils import translation
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from accounts.site.in_force import site_settings

PAPER = "#faf5ea"
ICONS = (("icon-192", 192, "any"), ("icon-512", 512, "any"), ("icon-maskable", 512, "maskable"))
OFFLINE_FILES = (
    "css/tokens.css",
    "css/base.css",
    "fonts/atkinson-hyperlegible-latin-400-normal.woff2",
    "fonts/atkinson-hyperlegible-latin-700-normal.woff2",
    "fonts/fraunces-latin-700-normal.woff2",
    "js/notices/offline.js",
)


@login_not_required
@require_safe
@cache_control(max_age=24 * 60 * 60)
def manifest(request: HttpRequest) -> HttpResponse:
    language, site = _language_of(request), site_settings()
    with translation.override(language):
        description = site.description
    icons = [
        {
            "src": site.icon_url(name),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for name, size, purpose in ICONS
    ]
    app = {
        "id": "/",
        "name": site.name,
        "short_name": site.name,
        "description": description,
        "lang": language,
        "start_url": "/",
        "display": "standalone",
        "background_color": PAPER,
        "theme_color": PAPER,
        "icons": icons,
    }
    return JsonResponse(app, content_type="application/manifest+json")


@login_not_required
@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """A worker's scope ends at its own folder, so this one stands at the root and loads the code.

    Its text changes with the static files' fingerprint, which makes browsers update it.
    """
    site = {
        "offlinePage": f"{reverse('offline')}?language={_language_of(request)}",
        "offlineFiles": [*map(static, OFFLINE_FILES), site_settings().icon_url()],
        "name": site_settings().name,  # So that a new name renews the offline page.
        "pushRenewal": reverse("push_renewal"),
        "pushOn": reverse("push_on"),
        "pushOff": reverse("push_off"),
        "icon": site_settings().icon_url("icon-192"),
        "badge": static("img/badge.png"),
    }
    code = json.dumps(static("js/notices/service-worker.js"))
    script = f"const SITE = {json.dumps(site)};\nimportScripts({code});\n"
    return HttpResponse(script, content_type="text/javascript; charset=utf-8")


@login_not_required
@require_safe
def offline(request: HttpRequest) -> HttpResponse:
    """Drawn without the request, since the service worker keeps it."""
    language = _language_of(request)
    with translation.override(language):
        page = render_to_string(
            "offline.html", {"LANGUAGE_CODE": language, "this_site": site_settings()}
        )
    return HttpResponse(page, headers={"Content-Language": language})


def _language_of(request: HttpRequest) -> str:
    """From the address, because these are fetched without cookies."""
    return site_settings().page_language(request.GET.get("language", ""), settings.LANGUAGE_CODE)
