from contextlib import suppress

from celery import shared_task

from games.background import Interrupted
from puzzles.services import stock


@shared_task
def stock_puzzles() -> None:
    # The server is stopping; its next start carries on.
    with suppress(Interrupted):
        stock.restock()
