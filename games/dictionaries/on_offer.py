"""The owner chooses the languages in which anything new can be started."""

from accounts.site.in_force import site_settings
from games.rules.errors import Malformed


def require_on_offer(language: str) -> None:
    if language not in (offered := site_settings().word_languages):
        raise Malformed("unknown_language", known=", ".join(offered))
