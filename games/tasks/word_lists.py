from celery import shared_task

from games.kit import batch
from games.services import editions, word_lists


@shared_task
def work_off() -> None:
    batch.run(_read_and_follow_up)


def _read_and_follow_up() -> None:
    word_lists.work_off()
    editions.follow_up()
