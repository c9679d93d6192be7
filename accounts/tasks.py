from celery import shared_task

from accounts.guests import housekeeping


@shared_task
def tidy_up() -> None:
    housekeeping.clear_expired_sessions()
    housekeeping.clear_idle_guests()
