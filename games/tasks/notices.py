from celery import shared_task


@shared_task
def sweep_notices() -> None:
    pass
