"""The name that a player shows to others. An account without one shows its account name."""

import unicodedata
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext, gettext_lazy

from accounts.models import User
from accounts.names.decency import validate_inoffensive
from accounts.names.lookalikes import without_marks
from accounts.names.reserved import is_reserved
from accounts.names.usernames import MAX_NAME_LENGTH

# Control, format (zero-width and bidi), surrogate and private-use characters; line breaks.
_HIDDEN_CATEGORIES = {"Cc", "Cf", "Cs", "Co", "Zl", "Zp"}
# Unicode files these as letters, symbols or marks, but they draw nothing.
_BLANKS = set("\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0")


def clean_nickname(text: str, owner: User | None = None) -> str:
    """The nickname with its spaces tidied, or a ValidationError that names the cause."""
    nickname = tidied(text)
    if len(nickname) > MAX_NAME_LENGTH:
        raise ValidationError(
            gettext("A nickname can have at most %(limit)d characters."),
            code="max_length",
            params={"limit": MAX_NAME_LENGTH},
        )
    if is_reserved(nickname):
        raise ValidationError(gettext("That name is reserved. Pick another."), code="reserved")
    validate_inoffensive(nickname)
    # Whoever has a name keeps it, even if an account has taken one like it since.
    is_new = owner is None or nickname != owner.nickname
    if is_new and any(account != owner for account in User.objects.resembling(nickname)):
        raise ValidationError(
            gettext(
                "That name, or one just like it, belongs to an account. Log in, or pick another."
            ),
            code="taken",
        )
    return nickname


def tidied(text: str) -> str:
    """A name that shows, with single spaces, or a ValidationError."""
    if any(_is_hidden(character) for character in text.strip()):
        raise ValidationError(
            gettext("A name can't contain invisible or control characters."), code="hidden"
        )
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if not without_marks(name).strip():
        raise ValidationError(gettext("Enter a name."), code="required")
    return name


def _is_hidden(character: str) -> bool:
    return character in _BLANKS or unicodedata.category(character) in _HIDDEN_CATEGORIES


class NicknameField(forms.CharField):
    owner: User | None = None

    def __init__(self, **kwargs: Any) -> None:
        kwargs.setdefault("label", gettext_lazy("Nickname"))
        super().__init__(**kwargs)

    def clean(self, value: Any) -> str:
        text = self.to_python(value)
        if not text and self.required:
            raise ValidationError(gettext("Enter a nickname."), code="required")
        return clean_nickname(text, self.owner) if text else ""

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        return {
            "maxlength": MAX_NAME_LENGTH,
            "autocomplete": "nickname",
            "autocorrect": "off",
            "spellcheck": "false",
        }
