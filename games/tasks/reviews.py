from celery import shared_task

from games.reviews import jobs


@shared_task
def advance_review(subject: str) -> None:
    jobs.advance(subject)


@shared_task
def sweep_reviews() -> None:
    jobs.sweep()
