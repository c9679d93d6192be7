from contextlib import suppress

from celery import shared_task

from games.background import Interrupted
from games.services import bots


@shared_task
def think(seat_id: int) -> None:
    with suppress(Interrupted):
        bots.think(seat_id)


@shared_task
def sweep_bots() -> None:
    bots.sweep()
