"""What a dictionary's language is called."""

from django.conf.locale import LANG_INFO
from django.utils.translation import gettext

from games.rules.languages import PROFILES


def dictionary_name(language: str) -> str:
    """In the page's language, if Django knows the name."""
    known = LANG_INFO.get(language)
    return gettext(str(known["name"])) if known else PROFILES[language].name
