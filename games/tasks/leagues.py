from celery import shared_task

from games.leagues import progress


@shared_task
def sweep_leagues() -> None:
    progress.sweep()
