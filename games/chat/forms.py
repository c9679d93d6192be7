import re
import unicodedata
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.models.chat import LONGEST_MESSAGE

# Control characters, halves of a character, and the marks that turn text around.
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


class LineField(forms.CharField):
    def to_python(self, value: Any) -> str:
        text = _UNPRINTABLE.sub("", value) if isinstance(value, str) else ""
        return " ".join(unicodedata.normalize("NFC", text).split())


class MessageForm(forms.Form):
    text = LineField(
        max_length=LONGEST_MESSAGE,
        error_messages={
            "required": _("Write something first."),
            "max_length": _("A message can have at most %(limit_value)d characters."),
        },
    )
    request_id = LineField(
        max_length=128,
        error_messages=dict.fromkeys(
            ["required", "max_length"], _("That request could not be read.")
        ),
    )
