from celery import shared_task

from games.services import reviews


@shared_task
def advance_review(subject: str) -> None:
    reviews.advance(subject)


@shared_task
def sweep_reviews() -> None:
    reviews.sweep()
