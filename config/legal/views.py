from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import translation
from django.utils.translation import gettext, pgettext
from django.views.decorators.http import require_safe

from accounts.site import in_force
from config.legal import texts


@login_not_required
@require_safe
def page(request: HttpRequest, kind: str) -> HttpResponse:
    """The owner's text in another language says more than none, or than the draft."""
    site, own = in_force.stored(), request.LANGUAGE_CODE
    languages = (own, *dict(settings.LANGUAGES))
    written = {code: text for code in languages if (text := getattr(site, f"{kind}_{code}", ""))}
    if kind == "privacy" and not written:
        written = {own: texts.privacy_draft(own)}
    language, text = next(iter(written.items()), (own, ""))
    with translation.override(language):
        html = texts.render(text) if text else ""
    title = gettext("Imprint") if kind == "imprint" else pgettext("legal page", "Privacy")
    return render(request, "legal/page.html", {"title": title, "html": html, "language": language})
