from celery import shared_task

from games.services import deadlines


@shared_task
def sweep_deadlines() -> None:
    deadlines.sweep()
