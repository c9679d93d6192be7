from celery import shared_task

from games.matches.clocks import clock_steps, deadlines, outages


@shared_task
def sweep_deadlines() -> None:
    clock_steps.follow()
    outages.keep_pulse()
    deadlines.sweep()
