"""The picture with which a link unfurls. It is drawn without the puzzle, so it spoils nothing."""

from datetime import date
from importlib import import_module

from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from accounts.site.in_force import site_settings
from puzzles.play.views.addresses import require_open

A_WEEK_IN_SECONDS = 7 * 24 * 60 * 60


@require_safe
@cache_control(public=True, max_age=A_WEEK_IN_SECONDS)
def picture(request: HttpRequest, language: str, day: date, kind: str) -> HttpResponse:
    require_open(language, day, kind)
    drawing = import_module(
        "puzzles.play.views.picture_drawing"
    )  # Pillow is large, and few sites ever need it.
    site = site_settings()
    png = drawing.drawn(language, day, kind, site.name, site.logo_digest)
    return HttpResponse(png, content_type="image/png")
