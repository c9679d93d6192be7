"""Measures the site against bare Django, on scratch databases and Redis keys of its own.

Run it as `python -m benchmarks.load [SECTION ...]`, with DATABASE_URL and REDIS_URL naming servers
on this machine. Samples of the two sides of each ratio alternate, so a busy machine slows both.
"""

import argparse
import asyncio
import os
import signal
import sys

from django.conf import settings

from benchmarks import first_paint
from benchmarks.load import bots, moves, pages, party, sockets, sweep, tables

SECTIONS = {
    "moves": moves,
    "tables": tables,
    "party": party,
    "pages": pages,
    "sockets": sockets,
    "sweep": sweep,
    "bots": bots,
    "paint": first_paint,
}


async def run(names):
    all_met = True
    for name in names:
        print(f"{name} (load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores)")
        async for figure in SECTIONS[name].measure():
            print(f"  {figure}", flush=True)
            all_met &= figure.met
    return all_met


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sections", nargs="*", help=f"Any of {', '.join(SECTIONS)}. Default: all.")
    names = parser.parse_args().sections or list(SECTIONS)
    if unknown := [name for name in names if name not in SECTIONS]:
        parser.error(f"There is no section {unknown[0]!r}. Choose from {', '.join(SECTIONS)}.")
    services = {name: os.environ.get(name) for name in ("DATABASE_URL", "REDIS_URL")}
    if not all(services.values()):
        parser.error("Set DATABASE_URL and REDIS_URL.")
    settings.configure(**services)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that it still tidies up.
    return 0 if asyncio.run(run(names)) else 1


if __name__ == "__main__":
    sys.exit(main())
