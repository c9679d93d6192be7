"""The deadline sweep among 100,000 running matches, against 10,000, with as many due."""

from contextlib import ExitStack
from random import Random

from benchmarks.load.figures import ratio_of_medians, rounds
from benchmarks.load.sites import scratch_site

MANY, FEW = 100_000, 10_000
PAIRS = 10
DUE, ROUNDS = 20, 25


def fill(site, matches):
    """The ids of those that will fall due, scattered over the table."""
    site.stage("migrate")
    names = [name for name, _ in site.stage("new_players", 2 * PAIRS)]
    pairs = list(zip(names[::2], names[1::2], strict=True))
    ids = site.stage("running_matches", pairs, matches // PAIRS)
    return Random(1).sample([one for of_pair in ids for one in of_pair], DUE * ROUNDS)


async def measure():
    with ExitStack() as stack:
        sites = [stack.enter_context(scratch_site()) for _ in range(2)]
        due = {site: fill(site, size) for site, size in zip(sites, (MANY, FEW), strict=True)}
        for name, each in ((f"A sweep with {DUE} due", DUE), ("A sweep with none due", 0)):
            samples = [
                [site.stage("sweep_seconds", due[site][n * each :][:each]) for site in sites]
                for n in rounds(ROUNDS)
            ]
            yield ratio_of_medians(name, *zip(*samples, strict=True), at_most=1.3)
