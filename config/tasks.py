from celery import shared_task

from config.backups import automatic
from config.monitoring import alerts
from games.kit import batch


@shared_task
def back_up() -> None:
    batch.run(automatic.back_up_if_due)


@shared_task
def watch() -> None:
    alerts.mail_owners_if_needed()
