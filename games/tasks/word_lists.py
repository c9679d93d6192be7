from contextlib import suppress

from celery import shared_task

from games.background import Interrupted
from games.services import editions, word_lists


@shared_task
def work_off() -> None:
    with suppress(Interrupted):
        word_lists.work_off()
        editions.follow_up()
