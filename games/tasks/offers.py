from celery import shared_task

from games.lobby import expiry, pairing


@shared_task
def sweep_offers() -> None:
    expiry.sweep()
    pairing.sweep()
