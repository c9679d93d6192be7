"""Warnings and errors go to standard error. Addresses do not: they can hold invite tokens."""

import sys

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "filters": {
        "hide_paths": {"()": "config.monitoring.log_filters.HidePaths"},
        "explain_host": {"()": "config.monitoring.log_filters.ExplainRefusedHost"},
        "explain_disk": {"()": "config.monitoring.log_filters.ExplainFullDisk"},
    },
    "formatters": {
        "text": {"()": "config.monitoring.log_formats.TextFormatter"},
        "json": {"()": "config.monitoring.log_formats.JsonFormatter"},
    },
    "handlers": {
        "stderr": {
            "class": "logging.StreamHandler",
            "formatter": "text" if sys.stderr and sys.stderr.isatty() else "json",
            "filters": ["explain_disk", "explain_host", "hide_paths"],
        }
    },
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        # A refused move or a mistyped address is no news to the operator.
        "django.request": {"level": "ERROR"},
    },
}
