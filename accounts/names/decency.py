"""Keeps offensive words out of names, titles and clues."""

from django.core.exceptions import ValidationError
from django.dispatch import Signal
from django.utils.translation import gettext

from accounts.names.lookalikes import in_latin_letters

text_checking = Signal()
"""Sent with `text` and `language`. A receiver returns an offensive word in it, or None."""


def validate_inoffensive(text: str, language: str = "") -> None:
    """With the text's language, its everyday words pass even if they are rude in another."""
    for _, word in text_checking.send(None, text=in_latin_letters(text), language=language):
        if word:
            raise ValidationError(
                gettext("“%(word)s” could offend someone. Please choose another word."),
                code="offensive",
                params={"word": word},
            )
