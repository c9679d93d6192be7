import secrets

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()


@register.simple_tag
def request_id_field() -> SafeString:
    """For a form that creates something: sent twice, it creates one."""
    return format_html('<input type="hidden" name="request_id" value="{}">', secrets.token_hex(16))
