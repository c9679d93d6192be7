"""Channels, Celery and the cache: on Redis, or embedded in the one process."""

import os
from typing import Any

from django.core.exceptions import ImproperlyConfigured

from config.settings.environment import EMBEDDED, REDIS_URL

CHANNEL_LAYERS: dict[str, Any]
CACHES: dict[str, Any]
CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, Any]

if EMBEDDED:
    CHANNEL_LAYERS = {
        "default": {"BACKEND": "config.runtime.embedded_layer.ThreadSafeChannelLayer"}
    }
    CACHES = {"default": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache"}}
    CELERY_BROKER_URL = "memory://localhost/"
    CELERY_BROKER_TRANSPORT_OPTIONS = {"polling_interval": 0.05}
else:
    if not REDIS_URL.startswith(("redis://", "rediss://")):
        raise ImproperlyConfigured("REDIS_URL must look like redis://HOST:6379/0.")
    _prefix = os.environ.get("REDIS_PREFIX") or "riddlestack"
    # A frozen Redis must cost a request a moment, not a minute.
    _timeouts = {"socket_timeout": 2, "socket_connect_timeout": 1}
    CHANNEL_LAYERS = {
        "default": {
            # Pub/sub: the list-based layer drops idle sockets and goes deaf when a group expires.
            "BACKEND": "config.runtime.redis_layer.HealingChannelLayer",
            "CONFIG": {"hosts": [REDIS_URL], "prefix": _prefix},
        }
    }
    CACHES = {
        "default": {
            "BACKEND": "accounts.login.cache.RedisCacheWithStandIn",
            "LOCATION": REDIS_URL,
            "KEY_PREFIX": _prefix,
            "OPTIONS": _timeouts,
        }
    }
    CELERY_BROKER_URL = REDIS_URL
    CELERY_BROKER_TRANSPORT_OPTIONS = {
        "global_keyprefix": f"{_prefix}:",
        # With it, a worker that holds a message when Redis dies crashes trying to put it back.
        "ack_emulation": False,
        **_timeouts,
    }

# The database holds all truth and every task is safe to repeat, so messages may be lost.
CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_PUBLISH_RETRY = False
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
# The prefork pool would rebuild the database pool for every task.
CELERY_WORKER_POOL = "threads"

# Deadlines must never wait behind CPU-heavy work, so that has a queue of its own. There,
# imports and puzzles step aside for bots and reviews: see games/kit/batch.py.
CELERY_TASK_DEFAULT_QUEUE = "default"
CELERY_TASK_QUEUES = {
    name: {"exchange": name, "routing_key": name} for name in ("default", "heavy")
}
CELERY_TASK_ROUTES = {
    pattern: {"queue": "heavy"}
    for pattern in (
        "config.tasks.back_up",
        "puzzles.tasks.*",
        "games.tasks.bots.think",
        "games.tasks.leagues.*",
        "games.tasks.notices.*",  # They wait for other servers.
        "games.tasks.reviews.*",
        "games.tasks.word_lists.*",
    )
}

_SECONDS_BETWEEN = {
    # A live match moves on within a second of its clock running out.
    "games.tasks.deadlines.sweep_deadlines": 0.5,
    "games.tasks.bots.sweep_bots": 2,
    "games.tasks.leagues.sweep_leagues": 10,
    "games.tasks.notices.sweep_notices": 5,
    "games.tasks.offers.sweep_offers": 10,
    "games.tasks.parties.sweep_parties": 3600,
    "games.tasks.reviews.sweep_reviews": 10,
    "games.tasks.word_lists.work_off": 10,
    "accounts.tasks.tidy_up": 3600,
    "config.tasks.back_up": 60,
    "config.tasks.watch": 300,
    "puzzles.tasks.close_seasons": 600,
    "puzzles.tasks.remind": 60,
    "puzzles.tasks.run_jobs": 5,
    "puzzles.tasks.stock_puzzles": 3600,
}
CELERY_BEAT_SCHEDULER = "config.runtime.scheduler:Scheduler"
CELERY_BEAT_SCHEDULE = {
    task: {"task": task, "schedule": seconds, "options": {"expires": max(2, seconds)}}
    for task, seconds in _SECONDS_BETWEEN.items()
}
