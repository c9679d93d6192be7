"""Draws a piece that many pages share only once in each process."""

import pickle
from functools import lru_cache

from django import template
from django.conf import settings
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language

register = template.Library()

MAX_PIECES = 8192


@register.simple_tag
def include_cached(template_name: str, **values: object) -> SafeString:
    """Like `include ... only`, for a template that reads neither the clock nor the database.

    The values are both the key and all that it gets, so it cannot show one viewer another's.
    """
    draw = _drawn.__wrapped__ if settings.DEBUG else _drawn
    return draw(template_name, get_language(), pickle.dumps(values))


@lru_cache(MAX_PIECES)
def _drawn(template_name: str, language: str, pickled: bytes) -> SafeString:
    return render_to_string(template_name, pickle.loads(pickled))  # noqa: S301 - our own, above
