"""Languages and time."""

from config.settings.environment import ASSETS_DIR
from games.rules.languages import PROFILES

LANGUAGE_CODE = "en"
# Each language goes by its own name, so that its speakers can find it.
LANGUAGES = [("en", "English"), ("de", "Deutsch")]
# A setting, because accounts must not import games.
DICTIONARY_LANGUAGES = [(profile.code, profile.name) for profile in PROFILES.values()]
LOCALE_PATHS = [ASSETS_DIR / "locale"]
TIME_ZONE = "UTC"
