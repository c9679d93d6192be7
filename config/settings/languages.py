"""Interface languages and time."""

from config.settings.environment import ASSETS_DIR

LANGUAGE_CODE = "en"
# Each language goes by its own name, so that its speakers can find it.
LANGUAGES = [("en", "English"), ("de", "Deutsch")]
LOCALE_PATHS = [ASSETS_DIR / "locale"]
TIME_ZONE = "UTC"
