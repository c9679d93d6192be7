import threading

from celery import shared_task

from games.notices import inbox, seat_news
from games.notices.delivery import outbox

_sending = threading.Lock()


@shared_task
def sweep_notices() -> None:
    seat_news.sweep()
    inbox.forget_old()
    # A server that hangs may hold one of the worker's threads, but not those that bots need.
    if _sending.acquire(blocking=False):
        try:
            outbox.sweep()
        finally:
            _sending.release()
