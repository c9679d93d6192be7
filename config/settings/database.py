"""SQLite in the data folder, or the PostgreSQL server that DATABASE_URL names."""

from typing import Any

import environ
from django.core.exceptions import ImproperlyConfigured

from config.settings.environment import DATA_DIR, DATABASE_URL


def _sqlite() -> dict[str, Any]:
    return {
        "ENGINE": "config.runtime.sqlite",
        "NAME": DATA_DIR / "riddlestack.sqlite3",
        "OPTIONS": {
            # Writers queue at BEGIN. By default they would fail on upgrading a read lock.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL",
        },
    }


def _postgresql(url: str) -> dict[str, Any]:
    try:
        database: dict[str, Any] = environ.Env.db_url_config(url) if "://" in url else {}
    except ValueError:
        database = {}
    if database.get("ENGINE") != "django.db.backends.postgresql" or not database["NAME"]:
        raise ImproperlyConfigured(
            "DATABASE_URL must look like postgres://USER:PASSWORD@HOST:5432/NAME. "
            "Leave it unset to use SQLite."
        )
    # Left to go on, the pool doubles its pauses, and is minutes late after a long outage.
    pool = {"min_size": 1, "max_size": 16, "timeout": 10, "reconnect_timeout": 2}
    options = {"connect_timeout": 5, "pool": pool}
    return database | {
        "ENGINE": "config.runtime.postgresql",
        "OPTIONS": options | database.get("OPTIONS", {}),
    }


DATABASES = {"default": _postgresql(DATABASE_URL) if DATABASE_URL else _sqlite()}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
