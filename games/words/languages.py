"""The languages that have a dictionary."""

LANGUAGES = ("en", "de")
