from celery import shared_task

from games.parties import hosting


@shared_task
def sweep_parties() -> None:
    hosting.sweep()
