"""Warnings and errors go to standard error. Addresses do not: they can hold invite tokens."""

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "filters": {
        "hide_paths": {"()": "config.log_filters.HidePaths"},
        "explain_host": {"()": "config.log_filters.ExplainRefusedHost"},
    },
    "formatters": {"line": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {
        "stderr": {
            "class": "logging.StreamHandler",
            "formatter": "line",
            "filters": ["explain_host", "hide_paths"],
        }
    },
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        # A refused move or a mistyped address is no news to the operator.
        "django.request": {"level": "ERROR"},
    },
}
