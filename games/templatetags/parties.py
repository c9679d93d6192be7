"""What templates need to lead people into a party."""

from urllib.parse import urlsplit

from django import template
from django.urls import reverse
from django.utils.safestring import SafeString

from games.kit.loopback import is_loopback
from games.parties import classes
from games.templatetags.cached import include_cached
from games.templatetags.matches import public_url

register = template.Library()
register.simple_tag(classes.party_for, name="class_party")


@register.simple_tag(takes_context=True)
def joining(context: template.RequestContext, code: str) -> SafeString:
    link = public_url(context.request, reverse("party", args=[code]))
    parts = urlsplit(link)
    return include_cached(
        "parties/joining.html",
        code=code,
        link=link,
        address=f"{parts.netloc}{parts.path}".removesuffix(f"/{code}"),
        is_local=is_loopback(parts.netloc),
    )
