"""Hands work to Celery without ever failing the request that caused it."""

import logging
from typing import Any

from celery import current_app
from django.db import transaction

logger = logging.getLogger(__name__)


def dispatch(task_name: str, *arguments: Any) -> None:
    """After the commit. The work must also stand in a row, for a sweep to find if this is lost."""

    def send() -> None:
        try:
            current_app.send_task(task_name, arguments)
        except Exception as error:  # noqa: BLE001 - the sweep will make up for it
            logger.warning("Could not queue %s: %r", task_name, error)

    transaction.on_commit(send)
