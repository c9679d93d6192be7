"""The codes of the languages that have a dictionary."""

from games.rules.languages import PROFILES

LANGUAGES = tuple(PROFILES)
