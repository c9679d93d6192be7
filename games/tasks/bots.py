from contextlib import suppress

from celery import shared_task

from games.kit.child_process import Interrupted
from games.matches import bot_turns


@shared_task
def think(seat_id: int) -> None:
    with suppress(Interrupted):
        bot_turns.think(seat_id)


@shared_task
def sweep_bots() -> None:
    bot_turns.sweep()
