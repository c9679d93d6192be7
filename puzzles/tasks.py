from celery import shared_task

from games.kit import batch
from puzzles.groups import seasons
from puzzles.play import reminders
from puzzles.supply import jobs, stock


@shared_task
def stock_puzzles() -> None:
    batch.run(stock.restock)


@shared_task
def run_jobs() -> None:
    batch.run(jobs.work_off)


@shared_task
def remind() -> None:
    reminders.sweep()


@shared_task
def close_seasons() -> None:
    seasons.close_finished()
