"""What an account may be called."""

from django.core.validators import RegexValidator
from django.utils.translation import gettext_lazy as _

MAX_NAME_LENGTH = 20

# ASCII alone: names go into addresses, and SQLite folds the case of no other letters.
validators = [
    RegexValidator(
        r"\A[A-Za-z0-9_-]+\Z",
        _("A name can only have the letters A to Z, digits, - and _, with no spaces."),
    )
]
