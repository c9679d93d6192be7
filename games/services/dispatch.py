"""Hands work to Celery without ever failing the request that caused it."""

from typing import Any

from celery import current_app

from games.services.courier import courier


def dispatch(task_name: str, *arguments: Any) -> None:
    """After the commit. The work must also stand in a row, for a sweep to find if this is lost."""
    courier.after_commit(f"queue {task_name}", lambda: current_app.send_task(task_name, arguments))
