"""Every sweep on a site of 20,000 running and 20,000 open matches, against one a tenth the size.

Run it with `python -m benchmarks.sweeps`. With DATABASE_URL and REDIS_URL it uses those services.
"""

import os
from contextlib import ExitStack

from django.conf import settings

from benchmarks.load.figures import ratio_of_medians
from benchmarks.load.sites import scratch_site

MANY, FEW = 20_000, 2_000
ROUNDS = 25
TASKS = (
    "games.tasks.deadlines.sweep_deadlines",
    "games.tasks.bots.sweep_bots",
    "games.tasks.notices.sweep_notices",
    "games.tasks.offers.sweep_offers",
    "games.tasks.reviews.sweep_reviews",
    "games.tasks.word_lists.work_off",
    "puzzles.tasks.run_jobs",
    "accounts.tasks.tidy_up",
)


def main():
    urls = {name: os.environ.get(name, "") for name in ("DATABASE_URL", "REDIS_URL")}
    settings.configure(**urls)
    with ExitStack() as stack:
        embedded = not all(urls.values())
        sites = [stack.enter_context(scratch_site(embedded=embedded)) for _ in range(2)]
        for site, size in zip(sites, (MANY, FEW), strict=True):
            site.stage("migrate")
            site.stage("crowd", size)
        for task in TASKS:
            samples = [[site.stage("task_seconds", task) for site in sites] for _ in range(ROUNDS)]
            print(ratio_of_medians(task, *zip(*samples, strict=True), at_most=2), flush=True)


if __name__ == "__main__":
    main()
