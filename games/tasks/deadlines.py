from celery import shared_task

from games.services import deadlines, outages


@shared_task
def sweep_deadlines() -> None:
    outages.keep_pulse()
    deadlines.sweep()
