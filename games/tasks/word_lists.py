from celery import shared_task

from games.dictionaries import amending, word_lists
from games.kit import batch


@shared_task
def work_off() -> None:
    batch.run(_read_and_follow_up)


def _read_and_follow_up() -> None:
    word_lists.work_off()
    amending.follow_up()
