from contextlib import suppress

from celery import shared_task

from games.background import Interrupted
from puzzles.services import jobs, stock


@shared_task
def stock_puzzles() -> None:
    # The server is stopping; its next start carries on.
    with suppress(Interrupted):
        stock.restock()


@shared_task
def run_jobs() -> None:
    with suppress(Interrupted):
        jobs.work_off()
